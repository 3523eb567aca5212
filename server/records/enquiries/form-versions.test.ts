import { pino } from 'pino';
import { expect, it, onTestFinished, vi } from 'vitest';
import { readBuiltForm } from '../../../domain/forms/built-form';
import { DAY } from '../../../domain/time/clock';
import { openTestEnquiries } from '../../../tests/support/enquiries';
import { describeOnBothDatabases } from '../../../tests/support/records';
import { keepFormVersions, MAX_VERSIONS } from './form-versions';

const asking = (label: string) =>
  readBuiltForm({ slug: 'audit', questions: [{ _key: 'a', label }] });

function setClock(time: number) {
  vi.setSystemTime(time);
  onTestFinished(() => void vi.useRealTimers());
}

describeOnBothDatabases('the versions of a form', (database) => {
  async function instances() {
    const { store } = await openTestEnquiries(await database());
    return { store, start: () => keepFormVersions(store, pino({ level: 'silent' })) };
  }

  it('are known to another instance, each with its own wording', async () => {
    const { start } = await instances();
    const [one, other] = [start(), start()];
    const first = one.offer(asking('Unit'));
    setClock(Date.now() + DAY);
    const second = one.offer(asking('Name of the unit'));
    await Promise.all([one.stop(), other.stop()]);

    expect(await other.find(first)).toEqual(asking('Unit'));
    expect(await other.find(second)).toEqual(asking('Name of the unit'));
    expect(await other.latest('audit')).toEqual(asking('Name of the unit'));
    for (const forged of ['', 'f00', '\0']) expect(await other.find(forged)).toBeUndefined();
  });

  it('can be sent for 30 days after they were last shown', async () => {
    const { start } = await instances();
    const [one, other, began] = [start(), start(), Date.now()];
    const [left, shownAgain] = [one.offer(asking('Old')), one.offer(asking('New'))];
    setClock(began + 20 * DAY);
    one.offer(asking('New'));
    await Promise.all([one.stop(), other.stop()]);

    setClock(began + 31 * DAY);
    for (const instance of [one, other]) {
      expect(await instance.find(left)).toBeUndefined();
      expect(await instance.find(shownAgain)).toBeDefined();
    }
  });

  it('are bounded, and the one shown longest ago goes first', async () => {
    const { store, start } = await instances();
    const [earlier, later] = [start(), start()];
    earlier.offer(asking('Oldest'));
    await earlier.stop();
    setClock(Date.now() + DAY);
    for (let count = 0; count < MAX_VERSIONS; count++) later.offer(asking(`Question ${count}`));
    await later.stop();

    const kept = await store.selectFrom('enquiry_form').select('form').execute();
    expect(kept).toHaveLength(MAX_VERSIONS);
    expect(kept.filter(({ form }) => form.includes('Oldest'))).toEqual([]);
  });
});

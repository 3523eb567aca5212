import { pino } from 'pino';
import { expect, it, onTestFinished, vi } from 'vitest';
import { DAY, MINUTE } from '../../../domain/time/clock';
import { folderForTest } from '../../../tests/support/dataset';
import { TOKEN_USER } from '../access';
import { Store } from '../store/store';
import type { Transaction } from '../writes/transaction';
import { write } from '../writes/write';
import { keepHistoryBounded } from './pruning';
import { revisionsOf } from './revisions';

const log = pino({ level: 'error' });
const START = Date.parse('2030-01-01T00:00:00Z');

async function openStore() {
  const store = await Store.open(await folderForTest(), log);
  onTestFinished(async () => {
    vi.useRealTimers();
    await store.close();
  });
  const at = (time: number, plan: (transaction: Transaction) => void) => {
    vi.setSystemTime(START + time);
    return write({ store }, { user: TOKEN_USER }, plan);
  };
  const past = (id: string) => store.exclusively(() => revisionsOf(store, id));
  return { store, at, past };
}

it('stores 200 keystrokes in less room than one copy of the page', async () => {
  const { at, past } = await openStore();
  let text = 'A long page. '.repeat(4000);
  await at(0, (page) => page.create({ _id: 'drafts.a', _type: 'page', text }));
  for (let key = 1; key <= 200; key++)
    await at(key * 3600, (page) => page.patch('drafts.a', { set: { text: (text += 'x') } }));

  const revisions = await past('drafts.a');
  expect(revisions.at(-2)?.after?.text).toBe(text.slice(0, -199));
  expect(revisions.map(({ revert }) => revert).join('').length).toBeLessThan(text.length);
});

it('merges old typing into milestones, drops the oldest, and keeps each of them exact', async () => {
  const { store, at, past } = await openStore();
  onTestFinished(
    await keepHistoryBounded(store, log, { recent: 5, milestones: 4, deletedDays: 1 }),
  );
  await at(0, (page) => page.create({ _id: 'drafts.a', _type: 'page', minute: 0 }));
  for (let minute = 1; minute <= 100; minute++) {
    await at(minute * MINUTE, (page) => page.patch('drafts.a', { set: { minute } }));
    expect((await past('drafts.a')).length).toBeLessThanOrEqual(14);
  }

  const revisions = await past('drafts.a');
  for (const { after, timestamp, transaction_id } of revisions)
    expect(after).toMatchObject({
      minute: (Date.parse(timestamp) - START) / MINUTE,
      _rev: transaction_id,
    });
  const minutes = revisions.map(({ after }) => after?.minute);
  expect(minutes.slice(0, 5)).toEqual([100, 99, 98, 97, 96]);
  expect(minutes).toEqual(expect.arrayContaining([89, 79, 69, 59]));
  expect(minutes).not.toContain(9);
});

it('forgets a document a year after its deletion, but not the drafts of a living one', async () => {
  const { store, at, past } = await openStore();
  const ids = ['long-gone', 'just-gone', 'living', 'drafts.living'];
  await at(0, (all) => ids.forEach((_id) => all.create({ _id, _type: 'page' })));
  await at(DAY, (all) => ['long-gone', 'drafts.living'].forEach((id) => all.delete(id)));
  await at(300 * DAY, (all) => all.delete('just-gone'));

  vi.setSystemTime(START + 400 * DAY);
  onTestFinished(await keepHistoryBounded(store, log));
  const rows = await Promise.all(ids.map(async (id) => (await past(id)).length));
  expect(rows).toEqual([0, 2, 1, 2]);
});

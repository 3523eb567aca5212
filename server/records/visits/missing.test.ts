import { afterEach, expect, test, vi } from 'vitest';
import { describeOnBothDatabases } from '../../../tests/support/records';
import { createLog } from '../../platform/log';
import { isPostgres } from '../../platform/storage/migrate';
import type { Records } from '../../platform/storage/records';
import { openVisits, type MissingAddresses } from '.';
import { MISSING_PLACES } from './missing';
import type { VisitStore } from './tables';

const log = createLog('silent');
const rowsOf = (records: Records) =>
  (records as VisitStore).selectFrom('missing_address').selectAll().execute();

/** One batch, as one instance stores it. */
async function visit(records: Records, count: (missing: MissingAddresses) => unknown) {
  const visits = await openVisits(records, log);
  await count(visits.missing);
  await visits.close();
  return visits.missing;
}

function flood(missing: MissingAddresses, name: string, times: number) {
  for (let at = 0; at < 5000 * times; at++) missing.count(`/${name}-${Math.floor(at / times)}`, '');
}

afterEach(() => void vi.useRealTimers());

describeOnBothDatabases('missing addresses', (database) => {
  test('add up over instances, the most visited first, with the last known link', async () => {
    const { records, connect } = await database();
    await visit(records, ({ count }) => [count('/once', ''), count('/सेवाएँ', 'google.com')]);
    const instances = [records, isPostgres(records) ? await connect() : records];
    const [missing] = await Promise.all(
      instances.map((one) => visit(one, ({ count }) => count('/सेवाएँ', ''))),
    );
    expect(await missing.list()).toMatchObject([
      { address: '/सेवाएँ', visits: 3, linked_from: 'google.com' },
      { address: '/once', visits: 1, linked_from: '' },
    ]);
  });

  test('outlast a flood, even of addresses that outdo them, and still get in after one', async () => {
    const { records } = await database();
    await visit(records, ({ count }) => count('/earlier', ''));
    await visit(records, (missing) => {
      missing.count('/just-before', '');
      flood(missing, 'first', 3);
      missing.count('/earlier', '');
    });
    await visit(records, (missing) => {
      flood(missing, 'second', 1);
      missing.count('/after', '');
    });
    const missing = await visit(records, (missing) => {
      flood(missing, 'third', 1);
      for (let times = 0; times < 3; times++) missing.count('/after', '');
      flood(missing, 'fourth', 1);
    });

    const real = (await missing.list()).filter(({ address }) => !/\d/.test(address));
    expect(real.map(({ address, visits }) => [address, visits])).toEqual([
      ['/after', 4],
      ['/earlier', 2],
      ['/just-before', 1],
    ]);
    expect((await rowsOf(records)).length).toBeLessThanOrEqual(3 * MISSING_PLACES);
  });

  test('stay dismissed while they are visited, and are erased 30 days after the last visit', async () => {
    const { records } = await database();
    const clock = vi.useFakeTimers({ toFake: ['Date'] }).setSystemTime('2027-03-01T09:00:00Z');
    const missing = await visit(records, ({ count }) => [count('/old', ''), count('/junk', '')]);
    expect(await missing.setDismissed('/junk', true)).toBe(true);
    expect(await missing.setDismissed('/never', true)).toBe(false);
    clock.setSystemTime('2027-03-30T09:00:00Z');
    await visit(records, ({ count }) => count('/junk', ''));
    expect(await missing.list()).toHaveLength(2);

    clock.setSystemTime('2027-03-31T09:00:00Z');
    await visit(records, () => expect.poll(() => rowsOf(records)).toHaveLength(1));
    expect(await missing.list()).toMatchObject([{ address: '/junk', visits: 2, dismissed: 1 }]);
  });
});

import fc from 'fast-check';
import { sql } from 'kysely';
import { afterEach, expect, test, vi } from 'vitest';
import { addDays, todayInIndia } from '../../../domain/time/days';
import { describeOnBothDatabases } from '../../../tests/support/records';
import { addUp } from '../../../tests/support/visits';
import { createLog } from '../../platform/log';
import { isPostgres } from '../../platform/storage/migrate';
import type { Records } from '../../platform/storage/records';
import { DAYS_KEPT, openVisits, type Visits } from '.';
import { PLACES } from './store';
import { OTHERS, type VisitStore } from './tables';
import { DAYS_HELD, NAMES_HELD, Tally } from './tally';

const log = createLog('silent');
const rowsOf = (records: Records) =>
  (records as VisitStore).selectFrom('visit_count').selectAll().orderBy('day').execute();
const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);

function flood(visits: Visits, prefix: string, many: number) {
  for (let at = 0; at < many; at++) visits.count('campaign', `${prefix} ${at}`);
}

afterEach(() => void vi.useRealTimers());

function setClock(time: string) {
  vi.useFakeTimers({ toFake: ['Date'] }).setSystemTime(time);
}

describeOnBothDatabases('counts of visits', (database) => {
  test("fall on India's day, and add up over restarts", async () => {
    const { records } = await database();
    for (const time of ['2027-03-01T18:29:59Z', '2027-03-01T18:30:00Z', '2027-03-02T09:00:00Z']) {
      setClock(time);
      const visits = await openVisits(records, log);
      visits.count('check');
      await visits.close();
    }
    expect(await rowsOf(records)).toEqual([
      { day: '2027-03-01', measure: 'check', name: '', total: 1 },
      { day: '2027-03-02', measure: 'check', name: '', total: 2 },
    ]);
  });

  test("stay within a day's rows on several instances, and lose none of the total", async () => {
    setClock('2027-03-01T09:00:00Z');
    const { records, connect } = await database();
    const instances = [await openVisits(records, log)];
    // Only PostgreSQL is shared between processes.
    const other = isPostgres(records) ? await connect() : records;
    instances.push(await openVisits(other, log));
    instances.forEach((visits, at) => flood(visits, `junk ${at}`, 3000));
    await Promise.all(instances.map((visits) => visits.close()));

    const rows = await rowsOf(records);
    expect(rows).toHaveLength(PLACES + 1);
    expect(sum(rows.map(({ total }) => total))).toBe(6000);
  });

  test("keep a row for yesterday's campaign, though junk comes first on both days", async () => {
    const { records } = await database();
    setClock('2027-03-01T09:00:00Z');
    const visits = await openVisits(records, log, 5);
    const stored = async () => sum((await rowsOf(records)).map(({ total }) => total));
    flood(visits, 'early', 900);
    for (let twice = 0; twice < 2; twice++) visits.count('campaign', 'real');
    await expect.poll(stored, { timeout: 30_000 }).toBe(902);

    setClock('2027-03-02T09:00:00Z');
    flood(visits, 'late', 3000);
    await expect.poll(stored, { timeout: 30_000 }).toBe(3902);
    flood(visits, 'later', 3000);
    visits.count('campaign', 'real');
    visits.count('campaign', 'new');
    await visits.close();
    const today = addUp((await rowsOf(records)).filter(({ day }) => day === '2027-03-02'));
    expect(today.campaign).toMatchObject({ real: 1, [OTHERS]: 6001 - PLACES });
  });

  test('wait for a database that fails, and are then stored once', async () => {
    const { records } = await database();
    const failed = vi.fn();
    const visits = await openVisits(records, Object.assign(log.child({}), { error: failed }), 5);
    await sql`alter table visit_count rename to away`.execute(records);
    visits.count('view', '/');
    const hasFailed = () => failed.mock.calls.some(([, words]) => /store/.test(words));
    await vi.waitUntil(hasFailed, { timeout: 30_000 });
    visits.count('view', '/');
    await sql`alter table away rename to visit_count`.execute(records);
    await visits.close();
    expect(addUp(await rowsOf(records))).toEqual({ view: { '/': 2 } });
  });

  test('are erased when they are old', async () => {
    setClock('2030-03-01T09:00:00Z');
    const { records } = await database();
    await (await openVisits(records, log)).close();
    const days = [-1, 0].map((more) => addDays(todayInIndia(), more - DAYS_KEPT));
    await (records as VisitStore)
      .insertInto('visit_count')
      .values(days.map((day) => ({ day, measure: 'check' as const, name: '', total: 1 })))
      .execute();
    await (await openVisits(records, log)).close();
    expect(await rowsOf(records)).toMatchObject([{ day: days[1] }]);
  });
});

test('what waits in memory is bounded through any outage, and its latest days are whole', () => {
  const outage = fc.array(fc.nat(2 * NAMES_HELD), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(outage, (eachDay) => {
      const tally = new Tally();
      eachDay.forEach((many, day) => {
        const unstored = tally.take();
        for (let at = 0; at <= many; at++) tally.add(addDays('2027-03-01', day), 'source', `${at}`);
        tally.putBack(unstored);
      });
      const held = tally.take().map(({ totals }) => [...totals.values()]);
      expect(held.map(sum)).toEqual(eachDay.slice(-DAYS_HELD).map((many) => many + 1));
      for (const { length } of held) expect(length).toBeLessThanOrEqual(NAMES_HELD + 1);
    }),
    { seed: 15, numRuns: 30 },
  );
});

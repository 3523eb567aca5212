import { DAY, nextMidnightInIndia, SECOND } from '../../../domain/time/clock';
import { addDays, todayInIndia, type Day } from '../../../domain/time/days';
import { causeOf } from '../../platform/failure';
import { startJob } from '../../platform/jobs';
import type { Log } from '../../platform/log';
import { migrate } from '../../platform/storage/migrate';
import type { Records } from '../../platform/storage/records';
import { openMissing, type MissingAddresses } from './missing';
import { addBatches, purgeBefore } from './store';
import { VISITS_PART, type Measure, type VisitStore } from './tables';
import { Tally } from './tally';

export type { MissingAddresses };

/** Three years, so that a whole financial year can be set beside the one before. */
export const DAYS_KEPT = 1100;

const FAILURE = 'Could not store the counts of visits';

export interface Visits {
  /** Adds one to today's total. It only touches memory, so a page never waits for it. */
  count(measure: Measure, name?: string): void;
  missing: MissingAddresses;
  /** Stores what has been counted since the last batch. */
  close(): Promise<void>;
}

/** `every` is the pause between batches, which is also the most that a crash can lose. */
export async function openVisits(records: Records, log: Log, every = 10 * SECOND): Promise<Visits> {
  await migrate(records, VISITS_PART.name, VISITS_PART.migrations);
  const store = records as VisitStore;
  const tally = new Tally();
  const missing = await openMissing(store);
  let today = { day: '', endsAt: 0 };

  /** Writing a date out costs more than all the rest of a count, so it is done once a day. */
  function dayNow(): Day {
    const now = Date.now();
    if (now >= today.endsAt || now < today.endsAt - DAY) {
      today = { day: todayInIndia(new Date(now)), endsAt: nextMidnightInIndia(now) };
    }
    return today.day;
  }

  async function flushTotals(): Promise<void> {
    const batches = tally.take();
    if (batches.length === 0) return;
    try {
      for (const [measure, names] of await addBatches(store, batches)) {
        tally.keepRoomFor(measure, names);
      }
    } catch (error) {
      tally.putBack(batches);
      throw error;
    }
  }

  const flush = (): Promise<void> => flushTotals().then(missing.flush);
  const purge = (): Promise<void> =>
    purgeBefore(store, addDays(todayInIndia(), -DAYS_KEPT)).then(missing.purge);

  const jobs = [
    startJob(flush, { every, firstAfter: every, log, failure: FAILURE }),
    startJob(purge, { every: DAY, log, failure: 'Could not erase old counts of visits' }),
  ];

  return {
    count: (measure, name = '') => tally.add(dayNow(), measure, name),
    missing,
    async close() {
      await Promise.all(jobs.map((job) => job.stop()));
      await flush().catch((error: unknown) => log.error({ cause: causeOf(error) }, FAILURE));
    },
  };
}

import { sql } from 'kysely';
import type { Store } from '../tables';
import { DAY, INDIA_OFFSET, stamp } from '../../../../domain/time/clock';
import { inUse } from './search';

const WEEK = 7 * DAY;
/** Any Monday, at midnight in India. */
const A_MONDAY = Date.UTC(2024, 0, 1) - INDIA_OFFSET;

interface Tally {
  count: number;
  /** How many of them are now marked won. */
  won: number;
}

export interface Trend {
  /** Oldest first, ending with the week under way. */
  weeks: (Tally & { start: string })[];
  /** Over those same weeks, busiest first. '' stands for no service. */
  services: (Tally & { service: string })[];
}

/** Counts enquiries, leaving out spam and job applications. Weeks start on Monday in India. */
export async function readTrend(store: Store, weekCount: number): Promise<Trend> {
  const thisWeek = A_MONDAY + Math.floor((Date.now() - A_MONDAY) / WEEK) * WEEK;
  const weeks: Trend['weeks'] = [];
  const services = new Map<string, Tally>();

  for (let start = thisWeek - (weekCount - 1) * WEEK; start <= thisWeek; start += WEEK) {
    const rows = await inUse(store)
      .select(['service', sql`count(*)`.as('count')])
      .select(sql`count(*) filter (where status = 'won')`.as('won'))
      .where('received_at', '>=', stamp(start))
      .where('received_at', '<', stamp(start + WEEK))
      .where('kind', '=', 'enquiry')
      .where('status', '!=', 'spam')
      .groupBy('service')
      .execute();

    const week = { start: stamp(start), count: 0, won: 0 };
    for (const row of rows) {
      const service = services.get(row.service) ?? { count: 0, won: 0 };
      services.set(row.service, service);
      for (const tally of [week, service]) {
        tally.count += Number(row.count);
        tally.won += Number(row.won);
      }
    }
    weeks.push(week);
  }

  const byService = [...services].map(([service, tally]) => ({ service, ...tally }));
  byService.sort((a, b) => b.count - a.count || a.service.localeCompare(b.service));
  return { weeks, services: byService };
}

import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { MISSING_DAYS } from '../../../domain/addresses/missing';
import { addDays, todayInIndia } from '../../../domain/time/days';
import { inTurn } from './store';
import type { MissingRow, VisitStore } from './tables';

/**
 * The table keeps this many of the most visited, of the earliest and of the latest. So a flood
 * takes the place of none that came before it, and a new address still has time to prove itself.
 */
export const MISSING_PLACES = 300;

export interface MissingAddresses {
  /** It only touches memory. `linkedFrom` is a path of ours, another site's host, or ''. */
  count: (address: string, linkedFrom: string) => void;
  /** The most visited first. */
  list(): Promise<MissingRow[]>;
  /** Says whether the address is in the list at all. */
  setDismissed(address: string, isDismissed: boolean): Promise<boolean>;
  forget(addresses: string[]): Promise<void>;
}

interface Waiting {
  visits: number;
  linkedFrom: string;
}

const oldestDay = (): string => addDays(todayInIndia(), -MISSING_DAYS);

const current = (db: VisitStore) =>
  db.selectFrom('missing_address').where('last_day', '>', oldestDay());

const mostVisited = (db: VisitStore) => current(db).orderBy('visits', 'desc').orderBy('arrival');

async function dropUnkept(db: VisitStore): Promise<void> {
  const kept = [
    mostVisited(db),
    current(db).orderBy('arrival'),
    current(db).orderBy('last_day', 'desc').orderBy('arrival', 'desc'),
  ].map((order) => order.select('address').limit(MISSING_PLACES));
  await db
    .deleteFrom('missing_address')
    .where((row) => row.and(kept.map((addresses) => row('address', 'not in', addresses))))
    .execute();
}

/** Returns every address that then has a row. */
async function addVisits(db: VisitStore, batch: [string, Waiting][]): Promise<string[]> {
  const today = todayInIndia();
  const { last } = await db
    .selectFrom('missing_address')
    .select(({ fn }) => fn.max('arrival').as('last'))
    .executeTakeFirstOrThrow();
  await db
    .insertInto('missing_address')
    .values(
      batch.map(([address, { visits, linkedFrom }], at) => ({
        address,
        visits,
        arrival: Number(last) + at + 1,
        last_day: today,
        linked_from: linkedFrom,
        dismissed: 0,
      })),
    )
    .onConflict((conflict) =>
      conflict.column('address').doUpdateSet({
        visits: sql`missing_address.visits + excluded.visits`,
        last_day: today,
        linked_from: sql`coalesce(nullif(excluded.linked_from, ''), missing_address.linked_from)`,
      }),
    )
    .execute();
  await dropUnkept(db);
  return addressesIn(db);
}

async function addressesIn(db: VisitStore): Promise<string[]> {
  return (await current(db).select('address').execute()).map(({ address }) => address);
}

export async function openMissing(
  store: VisitStore,
): Promise<MissingAddresses & Record<'flush' | 'purge', () => Promise<void>>> {
  let known = new Set(await addressesIn(store));
  // Until the next batch, as in the table: room for those that are known, the first and the latest.
  const first = new Map<string, Waiting>();
  const latest = new LRUCache<string, Waiting>({ max: MISSING_PLACES });

  function add(address: string, { visits, linkedFrom }: Waiting): void {
    const before = first.get(address) ?? latest.get(address);
    const hasPlace = first.has(address) || known.has(address) || first.size < MISSING_PLACES;
    latest.delete(address);
    (hasPlace ? first : latest).set(address, {
      visits: visits + (before?.visits ?? 0),
      linkedFrom: linkedFrom || (before?.linkedFrom ?? ''),
    });
  }

  async function flush(): Promise<void> {
    const batch = [...first, ...[...latest].reverse()];
    if (batch.length === 0) return;
    first.clear();
    latest.clear();
    try {
      known = new Set(await inTurn(store, (db) => addVisits(db, batch)));
    } catch (error) {
      for (const [address, waiting] of batch) add(address, waiting);
      throw error;
    }
  }

  return {
    count: (address, linkedFrom) => add(address, { visits: 1, linkedFrom }),
    list: () => mostVisited(store).selectAll().execute(),
    async setDismissed(address, isDismissed) {
      const { numUpdatedRows } = await store
        .updateTable('missing_address')
        .set({ dismissed: Number(isDismissed) })
        .where('address', '=', address)
        .executeTakeFirstOrThrow();
      return numUpdatedRows > 0;
    },
    async forget(addresses) {
      if (addresses.length === 0) return;
      await inTurn(store, (db) =>
        db.deleteFrom('missing_address').where('address', 'in', addresses).execute(),
      );
    },
    flush,
    purge: () => inTurn(store, dropUnkept),
  };
}

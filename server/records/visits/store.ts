import { sql } from 'kysely';
import { addDays, type Day } from '../../../domain/time/days';
import { isPostgres } from '../../platform/storage/migrate';
import { OTHERS, type Measure, type VisitStore } from './tables';
import type { Batch } from './tally';

/** A measure has this many rows a day for its regulars, and as many for any other name. */
export const PLACES = 250;
/** A regular is one of the names that were counted most in this many days before. */
const REGULAR_DAYS = 7;

/** Any constant: it only has to be the same in every instance. */
const COUNT_LOCK = 0x76697369;

const namesOf = (db: VisitStore, measure: Measure) =>
  db
    .selectFrom('visit_count')
    .select('name')
    .where('measure', '=', measure)
    .where('name', '<>', OTHERS);

/** Adds a batch to its day, and returns the names that have a row there or one kept for them. */
async function addBatch(db: VisitStore, { day, measure, totals }: Batch): Promise<Set<string>> {
  const toSet = (rows: { name: string }[]): Set<string> => new Set(rows.map(({ name }) => name));
  const stored = toSet(await namesOf(db, measure).where('day', '=', day).execute());
  const regulars = toSet(
    await namesOf(db, measure)
      .where('day', '>=', addDays(day, -REGULAR_DAYS))
      .where('day', '<', day)
      .groupBy('name')
      .orderBy(sql`sum(total)`, 'desc')
      .orderBy('name')
      .limit(PLACES)
      .execute(),
  );

  let open = PLACES - [...stored].filter((name) => !regulars.has(name)).length;
  const added = new Map<string, number>();
  for (const [name, amount] of [...totals].sort(([, one], [, other]) => other - one)) {
    // Yesterday's last counts can come late and change who the regulars are, so the whole is capped too.
    const canJoin = name !== OTHERS && !stored.has(name) && stored.size < 2 * PLACES;
    if (canJoin && (regulars.has(name) || open-- > 0)) stored.add(name);
    const key = stored.has(name) ? name : OTHERS;
    added.set(key, (added.get(key) ?? 0) + amount);
  }

  await db
    .insertInto('visit_count')
    .values([...added].map(([name, total]) => ({ day, measure, name, total })))
    .onConflict((conflict) =>
      conflict
        .columns(['measure', 'day', 'name'])
        .doUpdateSet({ total: sql`visit_count.total + excluded.total` }),
    )
    .execute();
  return new Set([...stored, ...regulars]);
}

/** One transaction. Instances take turns, so that they cannot both take the last row. */
export function inTurn<Result>(
  store: VisitStore,
  work: (db: VisitStore) => Promise<Result>,
): Promise<Result> {
  return store.transaction().execute(async (db) => {
    if (isPostgres(store)) await sql`select pg_advisory_xact_lock(${COUNT_LOCK})`.execute(db);
    return work(db);
  });
}

/** Adds all of the batches or none. */
export function addBatches(
  store: VisitStore,
  batches: Batch[],
): Promise<Map<Measure, Set<string>>> {
  return inTurn(store, async (db) => {
    const placed = new Map<Measure, Set<string>>();
    for (const batch of batches) placed.set(batch.measure, await addBatch(db, batch));
    return placed;
  });
}

export async function purgeBefore(store: VisitStore, day: Day): Promise<void> {
  await store.deleteFrom('visit_count').where('day', '<', day).execute();
}

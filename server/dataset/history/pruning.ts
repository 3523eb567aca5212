import { DAY, MINUTE } from '../../../domain/time/clock';
import { startJob } from '../../platform/jobs';
import type { Log } from '../../platform/log';
import { draftIdOf, publishedIdOf } from '../documents';
import { batches } from '../store/database';
import type { Store } from '../store/store';
import { delta } from '../store/delta';
import { revisionsOf, type Revision } from './revisions';

export interface Retention {
  /** How many of a document's newest changes are kept one by one. */
  recent: number;
  /** How many older milestones are kept: publishes, and the end of each spell of typing. */
  milestones: number;
  /** How long a deleted document can be restored. */
  deletedDays: number;
}

const RETENTION: Retention = { recent: 500, milestones: 500, deletedDays: 365 };
const SPELL_MS = 10 * MINUTE;

/** Keeps the history bounded from now on. Returns a function that stops it. */
export async function keepHistoryBounded(
  store: Store,
  log: Log,
  retention: Retention = RETENTION,
): Promise<() => Promise<void>> {
  const inBackground = (work: () => Promise<unknown>): void => {
    store.exclusively(work).catch((err: unknown) => log.warn({ err }, 'Could not prune history'));
  };
  // The slack means that a document is thinned once in many changes, and not on each.
  const mostRows = 2 * retention.recent + retention.milestones;
  let rowCounts = await forgetDeleted(store, retention);

  const stopCounting = store.onCommit(({ changes }) => {
    for (const { id } of changes) {
      const rows = (rowCounts.get(id) ?? 0) + 1;
      rowCounts.set(id, rows);
      if (rows >= mostRows)
        inBackground(async () => rowCounts.set(id, await thin(store, id, retention)));
    }
  });
  const recount = async (): Promise<void> => {
    rowCounts = await forgetDeleted(store, retention);
  };
  const daily = startJob(() => store.exclusively(recount), {
    every: DAY,
    firstAfter: DAY,
    log,
    failure: 'Could not prune history',
  });

  return () => {
    stopCounting();
    return daily.stop();
  };
}

/** Drops the history of documents deleted long ago, and counts the rows of all the others. */
async function forgetDeleted(
  { db, views }: Store,
  { deletedDays }: Retention,
): Promise<Map<string, number>> {
  const documents = await db
    .selectFrom('history')
    .select(({ fn }) => [
      'document_id as id',
      fn.countAll<number>().as('rows'),
      fn.max('timestamp').as('changedAt'),
    ])
    .groupBy('document_id')
    .execute();

  const cutoff = new Date(Date.now() - deletedDays * DAY).toISOString();
  const inUse = new Set(
    documents
      .filter(({ id, changedAt }) => changedAt >= cutoff || views.raw.get(id))
      .flatMap(({ id }) => [publishedIdOf(id), draftIdOf(id)]),
  );
  const expired = documents.map(({ id }) => id).filter((id) => !inUse.has(id));
  for (const ids of batches(expired))
    await db.deleteFrom('history').where('document_id', 'in', ids).execute();
  return new Map(documents.filter(({ id }) => inUse.has(id)).map(({ id, rows }) => [id, rows]));
}

/** Merges a document's older changes into their milestones, and returns how many rows are left. */
async function thin(store: Store, id: string, { recent, milestones }: Retention): Promise<number> {
  const revisions = await revisionsOf(store, id);
  const worthKeeping = revisions.filter(
    (revision, index) => index < recent || isMilestone(revision, revisions[index - 1]),
  );
  const rows = worthKeeping
    .slice(0, recent + milestones)
    .map(({ before, after, ...row }, index) => {
      const older = worthKeeping[index + 1];
      const start = older ? older.after : (revisions.at(-1)?.before ?? null);
      return start === before ? row : { ...row, revert: JSON.stringify(delta(after, start)) };
    });

  await store.db.transaction().execute(async (db) => {
    await db.deleteFrom('history').where('document_id', '=', id).execute();
    for (const batch of batches(rows)) await db.insertInto('history').values(batch).execute();
  });
  return rows.length;
}

/** An event names the revision before it too, so that one is kept with it. */
function isMilestone(revision: Revision, next?: Revision): boolean {
  const spellOf = ({ timestamp }: Revision): number => Math.floor(Date.parse(timestamp) / SPELL_MS);
  if (!next || revision.event || next.event) return true;
  return revision.author !== next.author || spellOf(revision) !== spellOf(next);
}

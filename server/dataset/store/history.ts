import type { Commit } from './commit';
import { batches, type Database } from './database';
import type { View } from './view';
import { delta } from './delta';
import { describeChanges } from './events';

/** Stores the way back from each change. `stored` is the dataset before the commit. */
export async function recordHistory(db: Database, commit: Commit, stored: View): Promise<void> {
  const describe = describeChanges(commit, stored);
  for (const changes of batches(commit.changes)) {
    const rows = changes.map((change) => {
      const event = describe(change);
      return {
        document_id: change.id,
        transaction_id: commit.id,
        timestamp: commit.timestamp,
        author: commit.author,
        revert: JSON.stringify(delta(change.after, change.before)),
        event: event ? JSON.stringify(event) : null,
      };
    });
    await db.insertInto('history').values(rows).execute();
  }
}

/** Where a transaction's rows lie in the history, if any are still kept. */
export async function locateTransaction(
  db: Database,
  id: string,
): Promise<{ first: number; last: number } | undefined> {
  const { first, last } = await db
    .selectFrom('history')
    .select(({ fn }) => [
      fn.min<number | null>('position').as('first'),
      fn.max<number | null>('position').as('last'),
    ])
    .where('transaction_id', '=', id)
    .executeTakeFirstOrThrow();
  return first === null || last === null ? undefined : { first, last };
}

import { isPostgres } from '../../../platform/storage/migrate';
import type { Named } from '../../staff/people';
import type { StaffDb } from '../../staff/tables';
import { exclusively } from '../../staff/tables';
import type { Store } from '../tables';
import { storable } from '../../../platform/text';

/**
 * A transaction beside which nobody is removed from the staff, and no colleague changes a lead.
 * What it reads of either stays true until it ends.
 */
export function inTurn<Result>(
  store: Store,
  work: (db: Store) => Promise<Result>,
): Promise<Result> {
  return exclusively(store as unknown as StaffDb, (db) => work(db as unknown as Store));
}

/** Someone on the staff. Their removal waits for this transaction, and so finds what it gave them. */
export function findOwner(db: Store, id: string): Promise<Named | undefined> {
  return (db as unknown as StaffDb)
    .selectFrom('staff_member')
    .select(['id', 'name'])
    .where('id', '=', storable(id))
    .$if(isPostgres(db), (query) => query.forKeyShare())
    .executeTakeFirst();
}

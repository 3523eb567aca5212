import { sql } from 'kysely';
import { withdrawOne } from '../../records/enquiries/privacy/people';
import type { Store } from '../../records/enquiries/tables';
import { hasTable } from '../../platform/storage/migrate';
import type { Records } from '../../platform/storage/records';

/** An enquiry that its sender asked us to erase. With no `locked_until`, it is gone already. */
export interface Withdrawal {
  enquiry_id: string;
  locked_until: string | null;
}

export async function readWithdrawals(records: Records): Promise<Withdrawal[]> {
  if (!(await hasTable(records, 'enquiry_withdrawal'))) return [];
  return (records as Store)
    .selectFrom('enquiry_withdrawal')
    .leftJoin('enquiry', 'enquiry.id', 'enquiry_id')
    .select(['enquiry_id', 'locked_until'])
    .execute();
}

/**
 * Squares a backup's records with what has happened since. A request for erasure still stands,
 * and mail that was unsent then may have gone now. Returns how many mails were left for staff.
 */
export async function bringForward(restored: Records, withdrawals: Withdrawal[]): Promise<number> {
  await sql`pragma secure_delete = on`.execute(restored);
  return (restored as Store).transaction().execute(async (db) => {
    for (const { enquiry_id, locked_until } of withdrawals) {
      await withdrawOne(db, enquiry_id, locked_until ?? undefined);
    }
    const { numUpdatedRows } = await db
      .updateTable('enquiry')
      .set({ delivery: 'stuck', claim: null, last_answer: null })
      .set({ last_error: 'It was restored from a backup, and may have been mailed since.' })
      .where('delivery', '=', 'waiting')
      .executeTakeFirstOrThrow();
    return Number(numUpdatedRows);
  });
}

import { sql, type SqlBool } from 'kysely';
import { giveWay } from '../../platform/give-way';
import { inUse } from '../enquiries/inbox/search';
import type { EnquiryRow, Store } from '../enquiries/tables';

const BATCH = 500;

type Place = Pick<EnquiryRow, 'id' | 'received_at'>;

/**
 * Reads leads, oldest first: never spam, an application or a locked record. SQLite answers on this
 * thread, so they come in batches, with other requests let in between.
 */
export async function forEachLead<Column extends keyof EnquiryRow>(
  store: Store,
  columns: readonly Column[],
  among: { since: string; before: string } | 'won',
  take: (lead: Pick<EnquiryRow, Column> & Place) => void,
): Promise<void> {
  const enquiries = inUse(store).where('kind', '=', 'enquiry');
  const leads =
    among === 'won'
      ? enquiries.where('status', '=', 'won')
      : enquiries.where('status', '!=', 'spam').where('received_at', '<', among.before);

  let after: Place | undefined = { received_at: among === 'won' ? '' : among.since, id: '' };
  while (after) {
    const batch = (await leads
      .select(['id', 'received_at', ...columns] as (keyof EnquiryRow)[])
      .where(sql<SqlBool>`(received_at, id) > (${after.received_at}, ${after.id})`)
      .orderBy('received_at')
      .orderBy('id')
      .limit(BATCH)
      .execute()) as EnquiryRow[];
    for (const lead of batch) take(lead);
    after = batch[BATCH - 1];
    await giveWay();
  }
}

import { phoneNumbers } from '../phone';
import type { EnquiryRow } from '../tables';
import type { Entry, EnquiryQuery } from './entry';

const MAX_OTHERS = 20;

export type OtherEntry = Pick<
  Entry,
  'id' | 'reference' | 'kind' | 'receivedAt' | 'status' | 'name' | 'subject' | 'service'
>;

/** The newest of the other entries that have this one's e-mail address, or one of its numbers. */
export async function findOthers(
  visible: EnquiryQuery,
  { id, email_key, number }: Pick<EnquiryRow, 'id' | 'email_key' | 'number'>,
): Promise<OtherEntry[]> {
  const phones = phoneNumbers(number);
  const others = visible
    .select(['id', 'reference', 'kind', 'received_at as receivedAt', 'status'])
    .select(['name', 'subject', 'service'])
    .where('id', '!=', id)
    .orderBy('received_at', 'desc')
    .limit(MAX_OTHERS);
  // Joined by OR, the two would make PostgreSQL read the whole table.
  const byEmail = email_key ? await others.where('email_key', '=', email_key).execute() : [];
  const withPhone = others.where('id', 'in', (db) =>
    db.selectFrom('enquiry_phone').select('enquiry_id').where('phone', 'in', phones),
  );
  const byPhone = phones.length > 0 ? await withPhone.execute() : [];
  return [...new Map([...byEmail, ...byPhone].map((other) => [other.id, other])).values()]
    .sort((a, b) => b.receivedAt.localeCompare(a.receivedAt))
    .slice(0, MAX_OTHERS);
}

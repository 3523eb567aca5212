import { folded, storable } from '../../../platform/text';
import type { Announcer } from '../announcer';
import type { Typed } from '../enquiry';
import { newRow, storeRow } from '../new-row';
import { phoneNumbers } from '../phone';
import { findRepeated } from '../repeats';
import type { NewRow, Store } from '../tables';
import type { EnquiryQuery } from './entry';
import { findOthers, type OtherEntry } from './same-person';

/** Its source in the report, when nobody asked how they had heard of the firm. */
const UNASKED = 'added by staff';

/** Someone who rang, or was met. A field that was left out is ''. */
export interface NewLead extends Omit<Typed, 'subject'> {
  service: string;
  source: string;
  campaign: string;
}

export type Added =
  | { outcome: 'stored'; id: string }
  | { outcome: 'no-number' }
  /** Nothing was stored. */
  | { outcome: 'known'; others: OtherEntry[] };

interface Adding {
  author: string;
  announcer: Announcer;
  /** The entries to look for this person among, unless the author has been shown them. */
  unlessIn?: EnquiryQuery;
}

/** Call it in a transaction. The same lead again within ten minutes is the one that was stored. */
export async function addLead(
  db: Store,
  { source, campaign, ...lead }: NewLead,
  { author, announcer, unlessIn }: Adding,
): Promise<Added> {
  if (phoneNumbers(lead.number).length === 0) return { outcome: 'no-number' };
  const typed = newRow({ ...lead, subject: '' }, 'enquiry');
  const heard = folded(storable(`${source} ${campaign}`));
  const row: NewRow = {
    ...typed,
    search_text: `${typed.search_text} ${heard}`,
    status: 'new',
    suspicion: null,
    added_by: storable(author),
    source: folded(storable(source)) || UNASKED,
    campaign: folded(storable(campaign)),
  };

  const repeated = await findRepeated(db, row, [Buffer.from(heard)]);
  if (repeated) {
    const first = db.selectFrom('enquiry').select('id').where('reference', '=', repeated);
    return { outcome: 'stored', ...(await first.executeTakeFirstOrThrow()) };
  }
  const others = unlessIn ? await findOthers(unlessIn, row) : [];
  if (others.length > 0) {
    await db.deleteFrom('enquiry_fingerprint').where('enquiry_id', '=', row.id).execute();
    return { outcome: 'known', others };
  }
  await storeRow(db, row, announcer);
  return { outcome: 'stored', id: row.id };
}

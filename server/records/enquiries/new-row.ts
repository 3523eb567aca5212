import { randomUUID } from 'node:crypto';
import { campaignOf, NO_ARRIVAL, sourceOf } from '../../../domain/leads/arrival';
import { newReference } from '../../../domain/leads/reference';
import type { Announcer } from './announcer';
import type { Kind, NewEnquiry } from './enquiry';
import { routeLead } from './follow-up/routing';
import { phoneNumbers } from './phone';
import { findSuspicion } from './spam/suspicion';
import type { NewRow, Store } from './tables';
import { folded, storable } from '../../platform/text';
import { stamp } from '../../../domain/time/clock';

/** An enquiry as it is first stored. */
export function newRow(enquiry: Omit<NewEnquiry, 'address'>, kind: Kind, at = stamp()): NewRow {
  const { arrival = NO_ARRIVAL } = enquiry;
  const answers = (enquiry.answers ?? []).map(({ question, answer }) => ({
    question: storable(question),
    answer: storable(answer),
  }));
  const suspicion = findSuspicion(enquiry, kind);
  const phones = phoneNumbers(enquiry.number).join(' ');
  const words = {
    name: storable(enquiry.name),
    email: storable(enquiry.email),
    city: storable(enquiry.city),
    number: storable(enquiry.number),
    subject: storable(enquiry.subject),
    message: storable(enquiry.message),
    service: storable(enquiry.service),
    form: storable(enquiry.form),
  };
  const heard = { source: sourceOf(arrival), campaign: campaignOf(arrival) };
  const searched = [...Object.values({ ...words, ...heard }), ...answers.map((one) => one.answer)];
  return {
    ...words,
    ...arrival,
    ...heard,
    answers: JSON.stringify(answers),
    added_by: '',
    lost_reason: '',
    id: randomUUID(),
    reference: newReference(),
    kind,
    received_at: at,
    page: storable(enquiry.page),
    checker_result: storable(enquiry.checkerResult),
    notice: storable(enquiry.notice),
    status: suspicion ? 'spam' : 'new',
    suspicion,
    email_key: folded(words.email),
    phone_keys: ` ${phones} `,
    search_text: folded([...searched, phones].join(' ')),
  };
}

/** Stores an enquiry with its owner and its mail. It returns the reference, which is new if the row's was taken. */
export async function storeRow(db: Store, row: NewRow, announcer: Announcer): Promise<string> {
  const stored = await db
    .insertInto('enquiry')
    .values(row)
    .onConflict((conflict) => conflict.column('reference').doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!stored) return storeRow(db, { ...row, reference: newReference() }, announcer);
  const phones = phoneNumbers(row.number).map((phone) => ({ phone, enquiry_id: row.id }));
  if (phones.length > 0) await db.insertInto('enquiry_phone').values(phones).execute();
  if (row.status !== 'spam') await routeLead(db, row);
  await announcer.arrived(db, row);
  return row.reference;
}

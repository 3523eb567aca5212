import { sql, type SelectQueryBuilder } from 'kysely';
import type { Message } from '../../../mail/table';
import { ARRIVAL_FIELDS, type Arrival } from '../../../../domain/leads/arrival';
import type { Day } from '../../../../domain/time/days';
import type { Answer, Delivery, Kind, Status, Typed } from '../enquiry';
import { readTold, type Told } from '../mail/told';
import { mobileNumbers, phoneNumbers } from '../phone';
import { TO_OFFICE, type EnquiryRow, type Store, type Tables } from '../tables';

/** An enquiry or a job application, as staff see it. */
export interface Entry extends Typed {
  id: string;
  reference: string;
  kind: Kind;
  receivedAt: string;
  status: Status;
  service: string;
  page: string;
  checkerResult: string;
  notice: string;
  suspicion: string | null;
  form: string;
  answers: Answer[];
  source: string;
  campaign: string;
  arrival: Arrival;
  addedBy: string;
  ownerId: string | null;
  ownerName: string;
  nextActionOn: Day | null;
  quotedRupees: number | null;
  lostReason: string;
  contactedAt: string | null;
  wonAt: string | null;
  /** The numbers in `number`, ready to dial. */
  phones: string[];
  mobiles: string[];
  /** A lead that staff added has none. */
  mail?: OfficeMail;
}

export interface OfficeMail {
  state: Delivery;
  attempts: number;
  dueAt: string;
  deliveredAt: string | null;
  lastError: string | null;
  lastAnswer: string | null;
}

export interface Note {
  id: string;
  writtenAt: string;
  author: string;
  text: string;
}

export interface FullEntry extends Entry {
  notes: Note[];
  cv?: { fileName: string; size: number };
  files: { place: number; question: string; fileName: string; size: number }[];
  told: Told;
}

export interface StoredFile {
  fileName: string;
  contentType: string;
  bytes: Uint8Array;
}

const OF_MAIL = ['attempts', 'due_at', 'delivered_at', 'last_error', 'last_answer'] as const;

export type EnquiryQuery = SelectQueryBuilder<Tables, 'enquiry', object>;
export type EntryRow = EnquiryRow &
  Pick<Message, (typeof OF_MAIL)[number]> & {
    delivery: Delivery | null;
    owner_name: string | null;
  };

/** Selects the enquiries, each with the state of its mail to the office, and its owner's name. */
export function withMail(query: EnquiryQuery): SelectQueryBuilder<Tables, 'enquiry', EntryRow> {
  const joined = query.leftJoin(
    (db) =>
      db
        .selectFrom('outbox')
        .select(['key', 'state as delivery', ...OF_MAIL])
        .where('outbox.kind', '=', TO_OFFICE)
        .as('mail'),
    (join) => join.onRef('mail.key', '=', 'enquiry.id'),
  );
  const owner = sql`(select name from staff_member where staff_member.id = enquiry.owner_id)`;
  return (joined as unknown as EnquiryQuery)
    .selectAll()
    .select(owner.as('owner_name'))
    .$castTo<EntryRow>();
}

export function toEntry(row: EntryRow): Entry {
  const { id, kind, status, name, email, city, number, subject, message } = row;
  return {
    ...{ id, kind, status, name, email, city, number, subject, message },
    receivedAt: row.received_at,
    service: row.service,
    page: row.page,
    checkerResult: row.checker_result,
    notice: row.notice,
    suspicion: row.suspicion,
    reference: row.reference,
    form: row.form,
    answers: JSON.parse(row.answers) as Answer[],
    source: row.source,
    campaign: row.campaign,
    arrival: Object.fromEntries(ARRIVAL_FIELDS.map((name) => [name, row[name]])) as Arrival,
    addedBy: row.added_by,
    ownerId: row.owner_id,
    ownerName: row.owner_name ?? '',
    nextActionOn: row.next_action_on,
    quotedRupees: row.quoted_rupees,
    lostReason: row.lost_reason,
    contactedAt: row.contacted_at,
    wonAt: row.won_at,
    phones: phoneNumbers(number),
    mobiles: mobileNumbers(number),
    mail: row.delivery
      ? {
          state: row.delivery,
          attempts: row.attempts,
          dueAt: row.due_at,
          deliveredAt: row.delivered_at,
          lastError: row.last_error,
          lastAnswer: row.last_answer,
        }
      : undefined,
  };
}

/** Adds the notes, the files' particulars and who was told to each row, in a few queries for them all. */
export async function toFullEntries(store: Store, rows: EntryRow[]): Promise<FullEntry[]> {
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const notes = await store
    .selectFrom('enquiry_note')
    .select(['enquiry_id', 'id', 'written_at as writtenAt', 'author', 'text'])
    .where('enquiry_id', 'in', ids)
    .orderBy('written_at')
    .execute();
  const cvs = await store
    .selectFrom('enquiry_cv')
    .select(['enquiry_id', 'file_name as fileName', 'size'])
    .where('enquiry_id', 'in', ids)
    .execute();
  const files = await store
    .selectFrom('enquiry_file')
    .select(['enquiry_id', 'place', 'question', 'file_name as fileName', 'size'])
    .where('enquiry_id', 'in', ids)
    .orderBy('place')
    .execute();
  const told = await readTold(store, ids);

  const belongingTo = <Part>(id: string, parts: (Part & { enquiry_id: string })[]) =>
    parts.filter((part) => part.enquiry_id === id).map(({ enquiry_id: _, ...part }) => part);
  return rows.map((row) => ({
    ...toEntry(row),
    notes: belongingTo(row.id, notes),
    cv: belongingTo(row.id, cvs)[0],
    files: belongingTo(row.id, files),
    told: told.get(row.id) ?? {},
  }));
}

const OF_FILE = ['file_name as fileName', 'content_type as contentType', 'bytes'] as const;

/** SQLite's driver gives an ArrayBuffer, and PostgreSQL's a Buffer. */
const withBytes = (file?: StoredFile): StoredFile | undefined =>
  file && { ...file, bytes: new Uint8Array(file.bytes) };

export function readCv(store: Store, id: string): Promise<StoredFile | undefined> {
  const cv = store.selectFrom('enquiry_cv').select(OF_FILE).where('enquiry_id', '=', id);
  return cv.executeTakeFirst().then(withBytes);
}

export function readFile(store: Store, id: string, place: number): Promise<StoredFile | undefined> {
  const files = store.selectFrom('enquiry_file').select(OF_FILE).where('enquiry_id', '=', id);
  return files.where('place', '=', place).executeTakeFirst().then(withBytes);
}

import { sql, type SqlBool } from 'kysely';
import { readReference } from '../../../../domain/leads/reference';
import { plainly } from '../../../../domain/read-number';
import { todayInIndia } from '../../../../domain/time/days';
import { countUpToLimit } from '../../../platform/storage/count';
import type { StaffMember } from '../../staff/details';
import type { Kind, Status } from '../enquiry';
import { phoneNumbers } from '../phone';
import { IS_LEAD, IS_OPEN, TO_OFFICE, type Store } from '../tables';
import { folded, storable } from '../../../platform/text';
import { withMail, type EnquiryQuery, type EntryRow } from './entry';

/** Each is of open leads only. */
export type View = 'mine' | 'overdue' | 'unassigned';

export interface Filter {
  view?: View;
  /** Words that must all appear, in any field or in a note. Or a reference. */
  words?: string;
  status?: Status;
  kind?: Kind;
  service?: string;
  /** Only what has not been mailed. */
  unsent?: boolean;
}

const MAX_WORDS = 12;
const ONLY_A_NUMBER = /^[\p{Nd}\s()+.-]+$/u;
const LIKE_A_REFERENCE = /\b[a-z]{2}[\s\p{Pd}]*\d{5}\b/u;
const DIGITS_OF_A_REFERENCE = /^\d{5}$/;

/** Everything but locked records, which staff must no longer use. */
export function inUse(store: Store): EnquiryQuery {
  return store.selectFrom('enquiry').where('locked_until', 'is', null);
}

export const seesApplications = ({ role }: StaffMember): boolean => role !== 'consultant';

/** All that this person may see. Everything that the inbox reads or changes starts from it. */
export function visibleTo(store: Store, member: StaffMember): EnquiryQuery {
  return seesApplications(member) ? inUse(store) : inUse(store).where(IS_LEAD);
}

function inView(query: EnquiryQuery, view: View, { id }: StaffMember): EnquiryQuery {
  const open = query.where(IS_LEAD).where(IS_OPEN);
  if (view === 'overdue')
    return open.where('next_action_on', '<', todayInIndia(new Date(Date.now())));
  return view === 'mine' ? open.where('owner_id', '=', id) : open.where('owner_id', 'is', null);
}

function mentioning(query: EnquiryQuery, typed: string): EnquiryQuery {
  const text = folded(storable(typed));
  const mentions = (word: string) => {
    const pattern = `%${word.replace(/[!%_]/g, '!$&')}%`;
    return sql<SqlBool>`(search_text like ${pattern} escape '!'
      or lower(lost_reason) like ${pattern} escape '!' or id in (
      select enquiry_id from enquiry_note where lower(text) like ${pattern} escape '!'))`;
  };
  // A phone number is found however it was spaced, then or now.
  const phones = ONLY_A_NUMBER.test(text) ? phoneNumbers(text) : [];
  const words = text.split(' ').slice(0, MAX_WORDS);
  const plain = plainly(text);
  const reference = readReference(LIKE_A_REFERENCE.exec(plain)?.[0] ?? '');
  return query.where((row) =>
    row.or([
      row.and(words.map(mentions)),
      ...phones.map(mentions),
      ...(reference ? [row('reference', '=', reference)] : []),
      ...(DIGITS_OF_A_REFERENCE.test(plain) ? [row('reference', 'like', `%${plain}`)] : []),
    ]),
  );
}

function matching(store: Store, member: StaffMember, filter: Filter): EnquiryQuery {
  const { view, words, status, kind, service, unsent } = filter;
  let query = visibleTo(store, member);
  if (view) query = inView(query, view, member);
  if (words) query = mentioning(query, words);
  if (status) query = query.where('status', '=', status);
  // Someone who is looking for one enquiry must find it even if it was taken for spam.
  else if (!view && !words && !unsent) query = query.where('status', '!=', 'spam');
  if (kind) query = query.where('kind', '=', kind);
  if (service) query = query.where('service', '=', storable(service));
  if (!unsent) return query;
  const mail = store.selectFrom('outbox').select('key').where('kind', '=', TO_OFFICE);
  return query.where('id', 'in', mail.where('state', 'in', ['waiting', 'stuck', 'held']));
}

/** Overdue leads come longest overdue first, and all else newest first. */
const orderOf = ({ view }: Filter) =>
  view === 'overdue'
    ? ({ column: 'next_action_on', direction: 'asc', from: sql`>=` } as const)
    : ({ column: 'received_at', direction: 'desc', from: sql`<=` } as const);

function inOrder(store: Store, member: StaffMember, filter: Filter): EnquiryQuery {
  const { column, direction } = orderOf(filter);
  const query = matching(store, member, filter);
  // PostgreSQL does not take 'is null' to fix a column of the index, as it does '='.
  const led = filter.view === 'unassigned' ? query.orderBy('owner_id', direction) : query;
  return led.orderBy(column, direction).orderBy('id', direction);
}

export interface Batch {
  rows: EntryRow[];
  /** Where the next batch starts, if there is one. */
  next?: string;
}

/** A batch starts at a place and not at an offset, so each costs the same. */
export async function readBatch(
  store: Store,
  member: StaffMember,
  filter: Filter,
  size: number,
  start?: string,
): Promise<Batch> {
  const { column, from } = orderOf(filter);
  const [time, id] = storable(start).split('_');
  const rows = await withMail(inOrder(store, member, filter))
    .$if(Boolean(id), (query) =>
      query.where(sql<SqlBool>`(${sql.ref(column)}, id) ${from} (${time}, ${id})`),
    )
    .limit(size + 1)
    .execute();
  const [following] = rows.splice(size);
  return { rows, next: following && `${following[column]}_${following.id}` };
}

/** Of all that the person may see, up to 100. */
export type Counts = Record<View | 'new' | 'spam', number>;

export async function countEach(store: Store, member: StaffMember): Promise<Counts> {
  // In order, or PostgreSQL reads the table from its oldest row in the hope of an early hundred.
  const count = (filter: Filter) => countUpToLimit(store, inOrder(store, member, filter));
  return {
    new: await count({ status: 'new' }),
    spam: await count({ status: 'spam' }),
    mine: await count({ view: 'mine' }),
    overdue: await count({ view: 'overdue' }),
    unassigned: await count({ view: 'unassigned' }),
  };
}

/** The services that enquiries name. It hops along the index, where DISTINCT would read it all. */
export async function listServices(store: Store): Promise<string[]> {
  const { rows } = await sql<{ service: string }>`
    with recursive named (service) as (
      select min(service) from enquiry where service > ''
      union all
      select (select min(service) from enquiry where service > named.service)
      from named where named.service is not null
    )
    select service from named where service is not null limit 200`.execute(store);
  return rows.map(({ service }) => service);
}

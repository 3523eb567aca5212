import { sql } from 'kysely';
import { newReference } from '../../../domain/leads/reference';
import { isPostgres, type Migration } from '../../platform/storage/migrate';
import { phoneNumbers } from './phone';

const createTables: Migration = async (db) => {
  const bytes = sql.raw(isPostgres(db) ? 'bytea' : 'blob');
  const statements = [
    sql`create table enquiry (
      id text primary key,
      kind text not null,
      received_at text not null,
      status text not null,
      suspicion text,
      locked_until text,
      delivery text not null,
      delivery_key text not null,
      due_at text not null,
      claim text,
      attempts integer not null default 0,
      refusals integer not null default 0,
      first_tried_at text,
      delivered_at text,
      saved_at text,
      last_error text,
      service text not null,
      page text not null,
      checker_result text not null,
      email_key text not null,
      phone_keys text not null,
      name text not null,
      email text not null,
      city text not null,
      number text not null,
      subject text not null,
      search_text text not null,
      message text not null,
      notice text not null,
      last_answer text
    )`,
    sql`create index enquiry_by_time on enquiry (received_at, id)`,
    sql`create index enquiry_by_status on enquiry (status, received_at, id)`,
    sql`create index enquiry_by_service on enquiry (service, received_at, id)`,
    sql`create index enquiry_by_delivery on enquiry (delivery, received_at, id)`,
    sql`create index enquiry_by_email on enquiry (email_key)`,
    sql`create index enquiry_due on enquiry (delivery, due_at)`,
    sql`create index enquiry_failing on enquiry (received_at)
      where delivery = 'waiting' and last_error is not null`,
    sql`create index enquiry_unsaved on enquiry (received_at)
      where delivery = 'waiting' and saved_at is null`,
    sql`create index enquiry_locked on enquiry (locked_until) where locked_until is not null`,

    sql`create table enquiry_note (
      id text primary key,
      enquiry_id text not null references enquiry (id) on delete cascade,
      written_at text not null,
      author text not null,
      text text not null
    )`,
    sql`create index enquiry_note_by_enquiry on enquiry_note (enquiry_id, written_at)`,

    sql`create table enquiry_cv (
      enquiry_id text primary key references enquiry (id) on delete cascade,
      size integer not null,
      file_name text not null,
      content_type text not null,
      bytes ${bytes} not null
    )`,
    sql`create index enquiry_cv_by_size on enquiry_cv (size)`,

    sql`create table enquiry_fingerprint (
      fingerprint text primary key,
      enquiry_id text not null,
      expires_at text not null
    )`,
    sql`create table enquiry_allowance (
      sender text primary key,
      used integer not null,
      expires_at text not null
    )`,
    sql`create table enquiry_withdrawal (enquiry_id text primary key, withdrawn_at text not null)`,
  ];
  for (const statement of statements) await statement.execute(db);
};

const moveMailToOutbox: Migration = async (db) => {
  // Dropping a column rewrites each row, and no later erasure would reach the old copy.
  if (!isPostgres(db)) await sql`pragma secure_delete = on`.execute(db);
  const moved = [
    ...['delivery_key', 'due_at', 'claim', 'attempts', 'refusals', 'first_tried_at'],
    ...['delivered_at', 'saved_at', 'last_error', 'last_answer'],
  ];
  const columns = sql.join(moved.map((column) => sql.ref(column)));
  await sql`
    insert into outbox (id, kind, key, about, created_at, state, ${columns})
    select id, 'enquiry', id, id, received_at, delivery, ${columns} from enquiry`.execute(db);

  for (const index of ['by_delivery', 'due', 'failing', 'unsaved']) {
    await db.schema.dropIndex(`enquiry_${index}`).execute();
  }
  for (const column of ['delivery', ...moved]) {
    await db.schema.alterTable('enquiry').dropColumn(column).execute();
  }
};

const giveReferences: Migration = async (db) => {
  const { rows } = await sql<{ id: string }>`select id from enquiry`.execute(db);
  const references = new Set<string>();
  while (references.size < rows.length) references.add(newReference());
  const pairs = [...references].map((reference, index) => sql`(${rows[index]?.id}, ${reference})`);
  while (pairs.length > 0) {
    await sql`
      with given (id, reference) as (values ${sql.join(pairs.splice(0, 500))})
      update enquiry set reference = given.reference from given where given.id = enquiry.id
    `.execute(db);
  }
};

const listPhones: Migration = async (db) => {
  const { rows } = await sql<{ id: string; number: string }>`
    select id, number from enquiry`.execute(db);
  const pairs = rows.flatMap(({ id, number }) =>
    phoneNumbers(number).map((phone) => sql`(${phone}, ${id})`),
  );
  while (pairs.length > 0) {
    await sql`insert into enquiry_phone values ${sql.join(pairs.splice(0, 500))}`.execute(db);
  }
};

const addFollowUp: Migration = async (db) => {
  // Giving references rewrites each row, and no later erasure would reach the old copy.
  if (!isPostgres(db)) await sql`pragma secure_delete = on`.execute(db);
  const texts = [
    ...['reference', 'form', 'source', 'campaign', 'added_by', 'lost_reason'],
    ...['utm_source', 'utm_medium', 'utm_campaign', 'utm_term', 'utm_content', 'utm_id'],
    ...['gclid', 'referrer', 'landing_page'],
  ];
  const columns = [
    ...texts.map((name) => `${name} text not null default ''`),
    ...['owner_id', 'next_action_on', 'contacted_at', 'won_at'].map((name) => `${name} text`),
    'quoted_rupees integer',
    "answers text not null default '[]'",
  ];
  for (const column of columns) {
    await sql`alter table enquiry add column ${sql.raw(column)}`.execute(db);
  }
  await giveReferences(db);

  const open = sql`kind = 'enquiry' and status in ('new', 'contacted') and locked_until is null`;
  const statements = [
    sql`create unique index enquiry_by_reference on enquiry (reference)`,
    sql`create index enquiry_by_status_and_kind on enquiry (status, kind, received_at, id)`,
    sql`create index enquiry_owned on enquiry (owner_id, received_at, id)
      where ${open} and owner_id is not null`,
    sql`create index enquiry_unassigned on enquiry (owner_id, received_at, id)
      where ${open} and owner_id is null`,
    // Without `kind` among its columns, SQLite prefers to sort every open lead.
    sql`create index enquiry_by_next_action on enquiry (kind, next_action_on, id)
      where ${open} and next_action_on is not null`,

    sql`create table enquiry_file (
      enquiry_id text not null references enquiry (id) on delete cascade,
      place integer not null,
      size integer not null,
      question text not null,
      file_name text not null,
      content_type text not null,
      bytes ${sql.raw(isPostgres(db) ? 'bytea' : 'blob')} not null,
      primary key (enquiry_id, place)
    )`,
    sql`create index enquiry_file_by_size on enquiry_file (size)`,

    sql`create table enquiry_event (
      id text primary key,
      enquiry_id text not null references enquiry (id) on delete cascade,
      changed_at text not null,
      author text not null,
      field text not null,
      was text not null,
      became text not null
    )`,
    sql`create index enquiry_event_by_enquiry on enquiry_event (enquiry_id, changed_at)`,

    sql`create table enquiry_phone (
      phone text not null,
      enquiry_id text not null references enquiry (id) on delete cascade,
      primary key (phone, enquiry_id)
    )`,
    sql`create index enquiry_phone_by_enquiry on enquiry_phone (enquiry_id)`,

    sql`create table enquiry_form (
      version text primary key,
      slug text not null,
      form text not null,
      shown_at text not null
    )`,

    sql`create table enquiry_routing (
      service_id text primary key,
      service text not null,
      owner_id text not null
    )`,
  ];
  for (const statement of statements) await statement.execute(db);
  await listPhones(db);
};

export const MIGRATIONS: readonly Migration[] = [createTables, moveMailToOutbox, addFollowUp];

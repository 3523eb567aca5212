import { sql, type Generated, type Kysely, type Selectable } from 'kysely';
import type { Migration } from '../platform/storage/migrate';
import type { Part } from '../platform/storage/part';

/**
 * Where a message stands:
 * - `waiting`: the outbox will send it, or try again.
 * - `delivered`: the service took it.
 * - `stuck`: the outbox has given up, and it waits for staff.
 * - `held`: its record is spam or locked, so it is not sent.
 * - `dropped`: it expired, or was no longer wanted, before it could go.
 */
export type State = 'waiting' | 'delivered' | 'stuck' | 'held' | 'dropped';

/** A message has no words of its own. They are written from its record, at each try. */
interface OutboxTable {
  id: string;
  kind: string;
  /** A kind has at most one message with each key. */
  key: string;
  /** The id of the record that it belongs to, and is held and erased with. */
  about: string;
  created_at: string;
  /** It is never sent after this. */
  expires_at: string | null;

  state: State;
  /** Sent as `Idempotency-Key` or in Message-ID. It changes only to send a delivered one again. */
  delivery_key: string;
  /** The next try is not before this. While a try is under way, it is when that claim lapses. */
  due_at: string;
  /** Names the try that is under way. */
  claim: string | null;
  attempts: Generated<number>;
  /** The tries that were refused, or after which it may have gone. */
  refusals: Generated<number>;
  first_tried_at: string | null;
  delivered_at: string | null;
  /** When it was written as an .eml file, for want of a mail setting. */
  saved_at: string | null;
  /** In our words, with no personal data. */
  last_error: string | null;
  /** In the service's words, which may echo personal data. */
  last_answer: string | null;
}

export type OutboxTables = { outbox: OutboxTable };
export type Message = Selectable<OutboxTable>;

/** The records database or a transaction of it, whichever tables its owner knows it by. */
export type AnyRecords = Pick<Kysely<unknown>, 'isTransaction'>;

export const outboxIn = (db: AnyRecords): Kysely<OutboxTables> => db as Kysely<OutboxTables>;

const createTable: Migration = async (db) => {
  const statements = [
    sql`create table outbox (
      id text primary key,
      kind text not null,
      key text not null,
      about text not null,
      created_at text not null,
      expires_at text,
      state text not null,
      delivery_key text not null,
      due_at text not null,
      claim text,
      attempts integer not null default 0,
      refusals integer not null default 0,
      first_tried_at text,
      delivered_at text,
      saved_at text,
      last_error text,
      last_answer text
    )`,
    sql`create unique index outbox_by_key on outbox (kind, key)`,
    sql`create index outbox_by_record on outbox (about)`,
    sql`create index outbox_by_state on outbox (kind, state, created_at)`,
    sql`create index outbox_due on outbox (kind, due_at) where state = 'waiting'`,
    // Without `state` among their columns, SQLite prefers the whole index to these two.
    sql`create index outbox_failing on outbox (kind, state, created_at)
      where state = 'waiting' and last_error is not null`,
    sql`create index outbox_unsaved on outbox (kind, state, created_at)
      where state = 'waiting' and saved_at is null`,
    sql`create index outbox_expiring on outbox (expires_at) where expires_at is not null`,
  ];
  for (const statement of statements) await statement.execute(db);
};

/** They run before the enquiries' steps, one of which fills the first step's columns: only add. */
export const MIGRATIONS: readonly Migration[] = [createTable];

export const MAIL_PART: Part<keyof OutboxTables> = {
  name: 'mail',
  migrations: MIGRATIONS,
  tables: { outbox: { about: 'enquirer', by: 'about' } },
};

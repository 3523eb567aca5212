import type { Kysely } from 'kysely';
import type { Role } from '../../../domain/roles';
import { stamp } from '../../../domain/time/clock';
import { MIGRATIONS as OUTBOX, type OutboxTables } from '../../mail/table';
import { migrate, type Migration } from '../../platform/storage/migrate';
import type { Part } from '../../platform/storage/part';
import type { Records } from '../../platform/storage/records';

export type LinkPurpose = 'set-up' | 'invitation' | 'reset';

/** The kind of message that mails a link. Its key is the link's hash, and it is about the person. */
export const LINK_MAIL = 'link';

/** Times are ISO 8601 text in UTC, which sorts the same in SQLite and PostgreSQL. */
export type StaffTables = OutboxTables & {
  staff_member: {
    id: string;
    email: string;
    name: string;
    role: Role;
    /** Null until the invitation is accepted. */
    password_hash: string | null;
    signed_in_at: string | null;
  };
  /** Only the name is kept, for the history of what they edited. */
  former_staff: { id: string; name: string };
  staff_session: { token_hash: string; member_id: string; expires_at: string };
  staff_link: {
    token_hash: string;
    purpose: LinkPurpose;
    member_id: string | null;
    /** Null when the operator made it, or it was asked for at sign-in. */
    issued_by: string | null;
    expires_at: string;
  };
  staff_attempt: { key: string; count: number; expires_at: string };
  format_version: { part: string; version: number };
};

export type StaffDb = Kysely<StaffTables>;

const createTables: Migration = async ({ schema }) => {
  await schema
    .createTable('staff_member')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('email', 'text', (column) => column.notNull().unique())
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('role', 'text', (column) => column.notNull())
    .addColumn('password_hash', 'text')
    .addColumn('signed_in_at', 'text')
    .execute();
  await schema
    .createTable('staff_session')
    .addColumn('token_hash', 'text', (column) => column.primaryKey())
    .addColumn('member_id', 'text', (column) =>
      column.notNull().references('staff_member.id').onDelete('cascade'),
    )
    .addColumn('expires_at', 'text', (column) => column.notNull())
    .execute();
  await schema
    .createTable('staff_link')
    .addColumn('token_hash', 'text', (column) => column.primaryKey())
    .addColumn('purpose', 'text', (column) => column.notNull())
    .addColumn('member_id', 'text', (column) =>
      column.references('staff_member.id').onDelete('cascade'),
    )
    .addColumn('issued_by', 'text', (column) =>
      column.references('staff_member.id').onDelete('cascade'),
    )
    .addColumn('expires_at', 'text', (column) => column.notNull())
    .execute();
  await schema
    .createTable('staff_attempt')
    .addColumn('key', 'text', (column) => column.primaryKey())
    .addColumn('count', 'integer', (column) => column.notNull())
    .addColumn('expires_at', 'text', (column) => column.notNull())
    .execute();
  await schema
    .createIndex('staff_attempt_expiry')
    .on('staff_attempt')
    .column('expires_at')
    .execute();
};

const keepFormerNames: Migration = async ({ schema }) => {
  await schema
    .createTable('former_staff')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('name', 'text', (column) => column.notNull())
    .execute();
};

const MIGRATIONS: readonly Migration[] = [createTables, keepFormerNames];

export const STAFF_PART: Part<Exclude<keyof StaffTables, keyof OutboxTables | 'format_version'>> = {
  name: 'staff',
  migrations: MIGRATIONS,
  tables: {
    staff_member: { about: 'staff' },
    former_staff: { about: 'staff' },
    staff_session: { about: 'staff', isFleeting: true },
    staff_link: { about: 'staff', isFleeting: true },
    staff_attempt: { about: 'staff', isFleeting: true },
  },
};

export async function openStaffTables(records: Records): Promise<StaffDb> {
  await migrate(records, 'mail', OUTBOX);
  await migrate(records, 'staff', MIGRATIONS);
  return records as unknown as StaffDb;
}

/**
 * Runs a change to the accounts while no other process makes one, so that what it reads stays
 * true. Opening with a write takes the lock in both databases: the row's, or the whole file's.
 */
export function exclusively<Result>(
  db: StaffDb,
  change: (db: StaffDb) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (transaction) => {
    await transaction
      .updateTable('format_version')
      .set('part', 'staff')
      .where('part', '=', 'staff')
      .execute();
    return change(transaction);
  });
}

/** The stored form of the time this many milliseconds from now. */
export function fromNow(milliseconds = 0): string {
  return stamp(Date.now() + milliseconds);
}

import { join } from 'node:path';
import type { Generated, Kysely } from 'kysely';
import { migrate, type Migration } from '../../platform/storage/migrate';
import { openSqlite } from '../../platform/storage/sqlite';

export interface Tables {
  documents: { id: string; json: string };
  /** One row for each document that a transaction changed. */
  history: {
    position: Generated<number>;
    document_id: string;
    transaction_id: string;
    timestamp: string;
    author: string;
    /** A Mendoza patch from the document after the change to the one before it. */
    revert: string;
    /** What the Studio's History lists for it, as JSON; null for plain typing. */
    event: string | null;
  };
  preferences: { user_id: string; key: string; json: string; saved_at: number };
}

export type Database = Kysely<Tables>;

const createTables: Migration = async ({ schema }) => {
  await schema
    .createTable('documents')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('json', 'text', (column) => column.notNull())
    .execute();
  await schema
    .createTable('history')
    .addColumn('position', 'integer', (column) => column.primaryKey().autoIncrement())
    .addColumn('document_id', 'text', (column) => column.notNull())
    .addColumn('transaction_id', 'text', (column) => column.notNull())
    .addColumn('timestamp', 'text', (column) => column.notNull())
    .addColumn('author', 'text', (column) => column.notNull())
    .addColumn('revert', 'text', (column) => column.notNull())
    .addColumn('event', 'text')
    .execute();
  for (const column of ['document_id', 'transaction_id'])
    await schema.createIndex(`history_by_${column}`).on('history').column(column).execute();
  await schema
    .createTable('preferences')
    .addColumn('user_id', 'text', (column) => column.notNull())
    .addColumn('key', 'text', (column) => column.notNull())
    .addColumn('json', 'text', (column) => column.notNull())
    .addColumn('saved_at', 'integer', (column) => column.notNull())
    .addPrimaryKeyConstraint('preferences_key', ['user_id', 'key'])
    .execute();
};

export const MIGRATIONS: readonly Migration[] = [createTables];

export const databaseFile = (dir: string): string => join(dir, 'dataset.db');

export async function openDatabase(dir: string): Promise<Database> {
  const db = openSqlite<Tables>(databaseFile(dir));
  try {
    await migrate(db, 'dataset', MIGRATIONS);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

/** Slices `rows` so that no statement passes SQLite's limit on parameters. */
export function* batches<Row>(rows: readonly Row[]): Generator<Row[]> {
  const size = 500;
  for (let start = 0; start < rows.length; start += size) yield rows.slice(start, start + size);
}

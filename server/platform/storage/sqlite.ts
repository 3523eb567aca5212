import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { Kysely, sql, SqliteDialect } from 'kysely';
import Database from 'libsql';
import { Refusal } from '../refusal';

/** Opens or creates a SQLite file. A commit has reached the disk by the time it returns. */
export function openSqlite<Tables>(file: string): Kysely<Tables> {
  mkdirSync(dirname(file), { recursive: true });
  const database = new Database(file);
  database.exec(`
    pragma busy_timeout = 5000;
    pragma journal_mode = wal;
    pragma synchronous = full;
    pragma foreign_keys = on;
  `);
  return new Kysely<Tables>({
    dialect: new SqliteDialect({ database }),
  });
}

/** A database's file, and the two beside it while it is open. */
export const sqliteFiles = (file: string): string[] => [file, `${file}-wal`, `${file}-shm`];

export class Damaged extends Refusal {
  constructor(file: string, cause: string) {
    super(`${file} is damaged (${cause}). Put a backup in its place with: ermc restore`);
  }
}

/** Opens a SQLite file for as long as the work takes. One that SQLite cannot read is Damaged. */
export async function withSqlite<Result, Tables = unknown>(
  file: string,
  work: (db: Kysely<Tables>) => Promise<Result>,
): Promise<Result> {
  let db: Kysely<Tables> | undefined;
  try {
    db = openSqlite(file);
    // Kysely closes only a file that it has used.
    await sql`select 1`.execute(db);
    return await work(db);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const unreadable =
      /^SQLITE_(CORRUPT|NOTADB)/.test(code) || /disk image is malformed/.test(message);
    throw unreadable ? new Damaged(file, message) : error;
  } finally {
    await db?.destroy();
  }
}

/** Reads every page, and throws Damaged at the first that is wrong. */
export async function checkIntegrity(file: string): Promise<void> {
  const { rows } = await withSqlite(file, (db) =>
    sql<{ quick_check: string }>`pragma quick_check(1)`.execute(db),
  );
  const verdict = rows[0]?.quick_check ?? 'no answer';
  if (verdict !== 'ok') throw new Damaged(file, verdict.replace(/\s+/g, ' '));
}

/** Copies one moment of a database, without holding up its writers in any process. */
export async function copySqlite(file: string, to: string): Promise<void> {
  await withSqlite(file, (db) => sql`vacuum into ${to}`.execute(db));
}

/** Folds the write-ahead log into the file, which can then be moved or read on its own. */
export async function foldLog<Tables>(db: Kysely<Tables>): Promise<void> {
  await sql`pragma wal_checkpoint(truncate)`.execute(db);
}

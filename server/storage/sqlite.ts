import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { Kysely, SqliteDialect } from 'kysely';
import Database from 'libsql';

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

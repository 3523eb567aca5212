import { join } from 'node:path';
import { Kysely, PostgresDialect } from 'kysely';
import type { Settings } from '../settings';
import { openSqlite } from './sqlite';

/** The database of personal data. Each part adds its own tables with `withTables`. */
export type Records = Kysely<unknown>;

export function recordsFile(dataDir: string): string {
  return join(dataDir, 'records.db');
}

/** Opens the enquiries and staff database: PostgreSQL when it is set, or else SQLite. */
export async function openRecords({
  dataDir,
  databaseUrl,
}: Pick<Settings, 'dataDir' | 'databaseUrl'>): Promise<Records> {
  if (!databaseUrl) return openSqlite(recordsFile(dataDir));

  const { default: pg } = await import('pg');
  const pool = new pg.Pool({
    connectionString: databaseUrl,
    connectionTimeoutMillis: 5000,
    // A database that has stopped answering must give the visitor an error, not a wait.
    query_timeout: 15_000,
    keepAlive: true,
  });
  // A connection that drops, idle or in use, must not end the process; the next query reports it.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return new Kysely({ dialect: new PostgresDialect({ pool }) });
}

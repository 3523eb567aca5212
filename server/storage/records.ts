import { join } from 'node:path';
import type { Kysely } from 'kysely';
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
  const { openPostgres } = await import('./postgres');
  return openPostgres(databaseUrl);
}

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, onTestFinished } from 'vitest';
import { openRecords, type Records } from '../../server/platform/storage/records';
import { createSchema, POSTGRES_URL } from './postgres';

export interface TestDatabase {
  dataDir: string;
  databaseUrl?: string;
  /** The same two, as settings. */
  env: Record<string, string>;
  records: Records;
  /** Another connection to it, as a second instance would have. */
  connect(): Promise<Records>;
}

export type Engine = 'SQLite' | 'PostgreSQL';

/** An empty database and data folder, both removed when the calling test ends. */
export async function createDatabase(engine: Engine = 'SQLite'): Promise<TestDatabase> {
  const dataDir = await mkdtemp(join(tmpdir(), 'ermc-records-'));
  const schema = engine === 'PostgreSQL' ? await createSchema() : undefined;
  const databaseUrl = schema?.url;
  const opened: Records[] = [];
  onTestFinished(async () => {
    await Promise.all(opened.map((records) => records.destroy()));
    await schema?.drop();
    await rm(dataDir, { recursive: true, force: true });
  });

  const connect = async () => {
    const records = await openRecords({ dataDir, databaseUrl });
    opened.push(records);
    return records;
  };
  const env = { DATA_DIR: dataDir, ...(databaseUrl && { DATABASE_URL: databaseUrl }) };
  return { dataDir, databaseUrl, env, records: await connect(), connect };
}

/** A suite that needs PostgreSQL. Without one, it is reported as skipped, with the reason. */
export function describeOnPostgres(name: string, suite: () => void): void {
  if (POSTGRES_URL) describe(`${name}, on PostgreSQL`, suite);
  else describe.skip(`${name}, on PostgreSQL (TEST_DATABASE_URL is not set)`, suite);
}

/** Runs a suite on both databases. Each test calls `database()` for an empty one of its own. */
export function describeOnBothDatabases(
  name: string,
  suite: (database: () => Promise<TestDatabase>) => void,
): void {
  describe(`${name}, on SQLite`, () => suite(() => createDatabase('SQLite')));
  describeOnPostgres(name, () => suite(() => createDatabase('PostgreSQL')));
}

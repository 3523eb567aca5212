import { randomUUID } from 'node:crypto';
import pg from 'pg';

export const POSTGRES_URL = process.env.TEST_DATABASE_URL || undefined;

async function run(statement: string): Promise<void> {
  const client = new pg.Client(POSTGRES_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty schema, and a DATABASE_URL that sees only it. It is far quicker than a database. */
export async function createSchema(): Promise<{ url: string; drop(): Promise<void> }> {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await run(`create schema ${name}`);
  const url = new URL(POSTGRES_URL!);
  url.searchParams.set('options', `-csearch_path=${name}`);
  url.searchParams.set('application_name', name);
  return { url: url.href, drop: () => run(`drop schema ${name} cascade`) };
}

/** Vitest's global set-up: says once what a run without PostgreSQL leaves out. */
export function setup(): void {
  if (POSTGRES_URL) return;
  console.warn(
    'Skipping the PostgreSQL tests of enquiries and staff accounts: TEST_DATABASE_URL is not set.',
  );
}

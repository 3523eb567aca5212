import { existsSync } from 'node:fs';
import type { Log } from '../log';
import { Refusal } from '../refusal';
import { recordsFile, type Records } from '../storage/records';
import { openSqlite } from '../storage/sqlite';
import type { Store } from './tables';

async function hasEnquiries(store: Store): Promise<boolean> {
  return (await store.selectFrom('enquiry').select('id').limit(1).execute()).length > 0;
}

/** An inbox that is suddenly empty, with its mail never sent, would be enquiries lost. */
export async function checkNoneLeftBehind(
  postgres: Store,
  dataDir: string,
  log: Log,
): Promise<void> {
  const file = recordsFile(dataDir);
  if (!existsSync(file)) return;
  const sqlite: Records = openSqlite(file);
  try {
    const tables = await sqlite.introspection.getTables();
    if (!tables.some(({ name }) => name === 'enquiry') || !(await hasEnquiries(sqlite as Store)))
      return;
  } finally {
    await sqlite.destroy();
  }

  const way = 'Run "ermc move-records" to move them there, or unset DATABASE_URL.';
  if (!(await hasEnquiries(postgres))) {
    throw new Refusal(
      `DATABASE_URL names a database with no enquiries, but ${file} has some. ${way}`,
    );
  }
  log.warn(`${file} has enquiries that the database at DATABASE_URL may lack. ${way}`);
}

import { existsSync } from 'node:fs';
import { sql, type Kysely } from 'kysely';
import type { Log } from '../log';
import { Refusal } from '../refusal';
import { recordsFile, type Records } from '../storage/records';
import { openSqlite } from '../storage/sqlite';
import type { Store } from './tables';

type AnyTables = Kysely<Record<string, Record<string, unknown>>>;

/** Small, because a row may hold a 5 MB CV. */
const BATCH = 20;

/** In the order of their making, which puts a table before those that refer to it. */
async function listTables(sqlite: Records): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    select name from sqlite_master
    where type = 'table' and name not like 'sqlite%' and name != 'format_version'
    order by rowid`.execute(sqlite);
  return rows.map(({ name }) => name);
}

async function hasEnquiries(store: Store): Promise<boolean> {
  return (await store.selectFrom('enquiry').select('id').limit(1).execute()).length > 0;
}

/** An inbox that is suddenly empty, with its mail never sent, would be enquiries lost. */
export async function checkNoneLeftBehind(postgres: Store, dataDir: string, log: Log): Promise<void> {
  const file = recordsFile(dataDir);
  if (!existsSync(file)) return;
  const sqlite: Records = openSqlite(file);
  try {
    const tables = await listTables(sqlite);
    if (!tables.includes('enquiry') || !(await hasEnquiries(sqlite as Store))) return;
  } finally {
    await sqlite.destroy();
  }

  const way = 'Run "ermc move-records" to move them there, or unset DATABASE_URL.';
  if (!(await hasEnquiries(postgres))) {
    throw new Refusal(`DATABASE_URL names a database with no enquiries, but ${file} has some. ${way}`);
  }
  log.warn(`${file} has enquiries that the database at DATABASE_URL may lack. ${way}`);
}

/** SQLite's driver gives bytes as an ArrayBuffer, which PostgreSQL's would store as JSON. */
function portable(row: Record<string, unknown>): Record<string, unknown> {
  const cells = Object.entries(row).map(([column, value]) => [
    column,
    value instanceof ArrayBuffer ? Buffer.from(value) : value,
  ]);
  return Object.fromEntries(cells) as Record<string, unknown>;
}

/**
 * Copies every table from SQLite to PostgreSQL, all or nothing. Both must be in the current
 * format. A row that is there already is left as it is, so it is safe to run twice.
 * Returns how many rows each table gained.
 */
export async function copyRecords(from: Records, to: Records): Promise<Record<string, number>> {
  const tables = await listTables(from);
  return (to as AnyTables).transaction().execute(async (db) => {
    const gained: Record<string, number> = {};
    for (const table of tables) {
      let count = 0;
      for (let last: unknown = 0; ; ) {
        const rows = await (from as AnyTables)
          .selectFrom(table)
          .selectAll()
          .select('rowid as place')
          .where('rowid', '>', last)
          .orderBy('rowid')
          .limit(BATCH)
          .execute();
        if (rows.length === 0) break;
        last = rows.at(-1)?.place;
        const result = await db
          .insertInto(table)
          .values(rows.map(({ place: _, ...row }) => portable(row)))
          .onConflict((conflict) => conflict.doNothing())
          .executeTakeFirst();
        count += Number(result.numInsertedOrUpdatedRows);
      }
      gained[table] = count;
    }
    return gained;
  });
}

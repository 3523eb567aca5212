import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { sql, type Kysely } from 'kysely';
import { MIGRATIONS } from '../enquiries/migrations';
import { Refusal } from '../refusal';
import type { Settings } from '../settings';
import { openStaffTables } from '../staff/tables';
import { lockDataFolder } from './data-folder';
import { migrate } from './migrate';
import { openRecords, recordsFile, type Records } from './records';

type Row = Record<string, unknown>;
type AnyTables = Kysely<Record<string, Row>>;

export interface Moved {
  /** How many rows each table gained. */
  gained: Record<string, number>;
  keptAs: string;
}

/** Small, because a row may hold a 5 MB CV. */
const BATCH = 20;

/** Sessions and links stay behind: their owner may be in PostgreSQL already, under another id. */
const NOT_COPIED = ['format_version', 'staff_session', 'staff_link'];

/** In the order of their making, which puts a table before those that refer to it. */
async function listTables(sqlite: Records): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    select name from sqlite_master where type = 'table' and name not like 'sqlite%' order by rowid
  `.execute(sqlite);
  return rows.map(({ name }) => name).filter((name) => !NOT_COPIED.includes(name));
}

/** SQLite's driver gives bytes as an ArrayBuffer, which PostgreSQL's would store as JSON. */
function portable(row: Row): Row {
  const cells = Object.entries(row).map(([column, value]) => [
    column,
    value instanceof ArrayBuffer ? Buffer.from(value) : value,
  ]);
  return Object.fromEntries(cells) as Row;
}

/** A row that is there already is left as it is. Returns how many were added. */
async function copyTable(from: AnyTables, to: AnyTables, table: string): Promise<number> {
  let added = 0;
  for (let last: unknown = 0; ;) {
    const rows = await from
      .selectFrom(table)
      .selectAll()
      .select('rowid as place')
      .where('rowid', '>', last)
      .orderBy('rowid')
      .limit(BATCH)
      .execute();
    if (rows.length === 0) return added;
    const result = await to
      .insertInto(table)
      .values(rows.map(({ place: _, ...row }) => portable(row)))
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst();
    added += Number(result.numInsertedOrUpdatedRows);
    last = rows.at(-1)?.place;
  }
}

async function copyAll(sqlite: Records, postgres: Records): Promise<Moved['gained']> {
  for (const records of [sqlite, postgres]) {
    await migrate(records, 'enquiries', MIGRATIONS);
    await openStaffTables(records);
  }
  const gained: Moved['gained'] = {};
  await (postgres as AnyTables).transaction().execute(async (to) => {
    for (const table of await listTables(sqlite)) {
      gained[table] = await copyTable(sqlite as AnyTables, to, table);
    }
  });
  // Folds the write-ahead log into the file, so that the one file can be set aside whole.
  await sql`pragma wal_checkpoint(truncate)`.execute(sqlite);
  return gained;
}

/** Copies the data folder's records to PostgreSQL, all or nothing, and sets their file aside. */
export async function moveRecords({
  dataDir,
  databaseUrl,
}: Pick<Settings, 'dataDir' | 'databaseUrl'>): Promise<Moved> {
  const file = recordsFile(dataDir);
  const keptAs = join(dataDir, 'records.moved.db');
  if (!databaseUrl) throw new Refusal('Set DATABASE_URL to the PostgreSQL database to move to.');
  if (!existsSync(file)) throw new Refusal(`There is nothing to move: ${file} does not exist.`);
  if (existsSync(keptAs)) {
    throw new Refusal(`${keptAs} is left from an earlier move. Delete or rename it first.`);
  }

  const lock = lockDataFolder(dataDir);
  const opened: Records[] = [];
  let gained: Moved['gained'];
  try {
    const postgres = await openRecords({ dataDir, databaseUrl });
    opened.push(postgres);
    const sqlite = await openRecords({ dataDir });
    opened.push(sqlite);
    gained = await copyAll(sqlite, postgres);
  } finally {
    await Promise.all(opened.map((records) => records.destroy()));
    lock.release();
  }
  renameSync(file, keptAs);
  for (const companion of ['-wal', '-shm']) rmSync(file + companion, { force: true });
  return { gained, keptAs };
}

import { sql, type Kysely } from 'kysely';
import { isPostgres } from '../../platform/storage/migrate';
import type { Records } from '../../platform/storage/records';
import { TABLE_USES } from '../../records/parts';

type Row = Record<string, unknown>;
type AnyTables = Kysely<Record<string, Row>>;

/** Without files, the limit is on a statement's parameters. */
const batchSize = (table: string): number => (TABLE_USES.get(table)?.holdsFiles ? 2 : 500);

export const isFleeting = (table: string): boolean => TABLE_USES.get(table)?.isFleeting ?? false;

/** In the order of their making, which puts a table before those that refer to it. */
export async function listTables(sqlite: Records): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    select name from sqlite_master where type = 'table' and name not like 'sqlite%' order by rowid
  `.execute(sqlite);
  return rows.map(({ name }) => name).filter((name) => name !== 'format_version');
}

/** SQLite's driver gives bytes as an ArrayBuffer, which PostgreSQL's would store as JSON. */
function portable(row: Row): Row {
  const cells = Object.entries(row).map(([column, value]) => [
    column,
    value instanceof ArrayBuffer ? Buffer.from(value) : value,
  ]);
  return Object.fromEntries(cells) as Row;
}

async function* readSqlite(from: Records, table: string): AsyncGenerator<Row[]> {
  for (let last: unknown = 0; ;) {
    const { rows } = await sql<Row>`
      select rowid as rowid, * from ${sql.table(table)}
      where rowid > ${last} order by rowid limit ${sql.lit(batchSize(table))}
    `.execute(from);
    if (rows.length === 0) return;
    yield rows.map(({ rowid: _, ...row }) => portable(row));
    last = rows.at(-1)?.rowid;
  }
}

async function* readPostgres(transaction: Records, table: string): AsyncGenerator<Row[]> {
  await sql`declare copied cursor for select * from ${sql.table(table)}`.execute(transaction);
  for (;;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(batchSize(table))} from copied`.execute(
      transaction,
    );
    if (rows.length === 0) break;
    yield rows;
  }
  await sql`close copied`.execute(transaction);
}

/** Copies rows between SQLite and PostgreSQL, either way. The PostgreSQL side is a transaction. */
export async function copyTables(from: Records, to: Records, tables: string[]): Promise<void> {
  const read = isPostgres(from) ? readPostgres : readSqlite;
  for (const table of tables.filter((name) => !isFleeting(name))) {
    for await (const rows of read(from, table)) {
      await (to as AnyTables).insertInto(table).values(rows).execute();
    }
  }
}

export async function emptyTables(records: Records, tables: string[]): Promise<void> {
  for (const table of tables.toReversed()) await (records as AnyTables).deleteFrom(table).execute();
}

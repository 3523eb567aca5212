import { PostgresAdapter, sql, type Kysely } from 'kysely';
import { Refusal } from '../refusal';

/** One step of a stored format. A released step is never edited: add another after it. */
export type Migration = (db: Kysely<unknown>) => Promise<void>;

interface Versions {
  format_version: { part: string; version: number };
}

/** Any constant: it only has to be the same in every instance. */
const MIGRATION_LOCK = 0x65726d63;

export function isPostgres<Tables>(db: Kysely<Tables>): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}

export function refuseNewer(part: string, version: number, steps: readonly Migration[]): void {
  if (version <= steps.length) return;
  throw new Refusal(
    `The ${part} data is in format ${version}, from a newer ermc-site; this one reads up to format ${steps.length}. Nothing was changed.`,
  );
}

export async function hasTable<Tables>(db: Kysely<Tables>, name: string): Promise<boolean> {
  // Kysely's own list would take in every schema of a PostgreSQL database, not only ours.
  const found = isPostgres(db)
    ? sql`select 1 where to_regclass(${name}) is not null`
    : sql`select 1 from sqlite_master where type = 'table' and name = ${name}`;
  return (await found.execute(db)).rows.length > 0;
}

/** The format of each part that a database holds. It changes nothing. */
export async function readVersions<Tables>(db: Kysely<Tables>): Promise<Record<string, number>> {
  if (!(await hasTable(db, 'format_version'))) return {};
  const versions = (db as unknown as Kysely<Versions>).selectFrom('format_version').selectAll();
  return Object.fromEntries((await versions.execute()).map(({ part, version }) => [part, version]));
}

/**
 * Brings one part of a database (`enquiries`, `staff`, `dataset`) to the newest format.
 * Its version is the number of steps applied. All steps share a transaction, which Kysely's
 * own migrator does not give on SQLite.
 */
export async function migrate<Tables>(
  database: Kysely<Tables>,
  part: string,
  steps: readonly Migration[],
): Promise<void> {
  await (database as unknown as Kysely<Versions>).transaction().execute(async (db) => {
    if (isPostgres(database))
      await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(db);
    await db.schema
      .createTable('format_version')
      .ifNotExists()
      .addColumn('part', 'text', (column) => column.primaryKey())
      .addColumn('version', 'integer', (column) => column.notNull())
      .execute();

    const stored = await db
      .selectFrom('format_version')
      .select('version')
      .where('part', '=', part)
      .executeTakeFirst();
    const version = stored?.version ?? 0;
    if (version === steps.length) return;
    refuseNewer(part, version, steps);

    for (const step of steps.slice(version)) await step(db as unknown as Kysely<unknown>);
    await db
      .insertInto('format_version')
      .values({ part, version: steps.length })
      .onConflict((conflict) => conflict.column('part').doUpdateSet({ version: steps.length }))
      .execute();
  });
}

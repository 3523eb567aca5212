import { sql, type Kysely } from 'kysely';
import type { Day } from '../../../domain/time/days';
import type { Migration } from '../../platform/storage/migrate';
import type { Part } from '../../platform/storage/part';

/**
 * What is counted, and what `name` then holds:
 * - `view`, `call`, `whatsapp`: a page's path.
 * - `source`, `campaign`, `landing`: a visit, under its source, any campaign, and its first page.
 * - `check`, `unfound`: nothing. They are checks finished, and searches with no result.
 */
export type Measure =
  'view' | 'call' | 'whatsapp' | 'source' | 'campaign' | 'landing' | 'check' | 'unfound';

/** The name of all that did not fit in a day's rows. */
export const OTHERS = '(others)';

/** An address at which visitors found no page. */
export interface MissingRow {
  address: string;
  visits: number;
  /** Its place in the order in which addresses were first seen. */
  arrival: number;
  last_day: Day;
  /** The last known: a path of ours, another site's host, or ''. */
  linked_from: string;
  dismissed: number;
}

export type VisitTables = {
  missing_address: MissingRow;
  visit_count: { day: Day; measure: Measure; name: string; total: number };
};

export type VisitStore = Kysely<VisitTables>;

const createTable: Migration = async (db) => {
  await sql`create table visit_count (
    measure text not null,
    day text not null,
    name text not null,
    total integer not null,
    primary key (measure, day, name)
  )`.execute(db);
};

const addMissingAddresses: Migration = async (db) => {
  await sql`create table missing_address (
    address text primary key,
    visits integer not null,
    arrival bigint not null,
    last_day text not null,
    linked_from text not null,
    dismissed integer not null
  )`.execute(db);
};

const MIGRATIONS: readonly Migration[] = [createTable, addMissingAddresses];

export const VISITS_PART: Part<keyof VisitTables> = {
  name: 'visits',
  migrations: MIGRATIONS,
  tables: { visit_count: { about: 'nobody' }, missing_address: { about: 'nobody' } },
};

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { readBacklog } from '../../server/mail/messages';
import { migrateRecords } from '../../server/ops/backup/formats';
import type { Status } from '../../server/records/enquiries';
import { createAnnouncer } from '../../server/records/enquiries/announcer';
import { createInbox } from '../../server/records/enquiries/inbox/inbox';
import { newRow } from '../../server/records/enquiries/new-row';
import { TO_OFFICE, type NewRow, type Store } from '../../server/records/enquiries/tables';
import { DAY, stamp } from '../../domain/time/clock';
import { isPostgres } from '../../server/platform/storage/migrate';
import { openRecords } from '../../server/platform/storage/records';
import { createSchema, POSTGRES_URL } from '../../tests/support/postgres';
import { median, type Figure } from './figure';

const SMALL = 1000;
const LARGE = 100_000;
const ROUNDS = 300;
const INSERTED_AT_ONCE = 500;

type Database = 'SQLite' | 'PostgreSQL';

const STATUS_MIX: Status[] = ['new', 'new', 'contacted', 'closed', 'closed', 'won', 'spam'];

/** Two years of enquiries about 17 services. */
function rowAt(index: number, count: number): NewRow {
  const status = STATUS_MIX[index % STATUS_MIX.length] ?? 'new';
  const enquiry = {
    name: `Visitor ${index}`,
    email: `visitor${index}@example.com`,
    city: 'Pune',
    number: String(9_000_000_000 + index),
    subject: 'Consent to operate',
    message: 'Our consent ends in March, and we would like help with its renewal. '.repeat(4),
    service: `Service ${index % 17}`,
  };
  return {
    ...newRow(enquiry, 'enquiry', stamp(Date.now() - 700 * DAY * (1 - index / count))),
    status,
  };
}

/** One in 50 is still being retried. */
function mailOf({ id, status, received_at: at }: NewRow, index: number) {
  const sent = index % 50 === 0 ? ('waiting' as const) : ('delivered' as const);
  return {
    ...{ id, kind: TO_OFFICE, key: id, about: id, delivery_key: id, created_at: at, due_at: at },
    state: status === 'spam' ? ('held' as const) : sent,
    last_error: sent === 'waiting' ? 'The mail API answered 503.' : null,
  };
}

async function openFilled(database: Database, count: number) {
  const dataDir = await mkdtemp(join(tmpdir(), 'ermc-bench-'));
  const schema = database === 'PostgreSQL' ? await createSchema() : undefined;
  const records = await openRecords({ dataDir, databaseUrl: schema?.url });
  await migrateRecords(records);
  const store = records as Store;
  for (let first = 0; first < count; first += INSERTED_AT_ONCE) {
    const rows = Array.from({ length: INSERTED_AT_ONCE }, (_, at) => rowAt(first + at, count));
    await store.insertInto('enquiry').values(rows).execute();
    await store.insertInto('outbox').values(rows.map(mailOf)).execute();
  }
  // Autovacuum would have done this over the two years.
  if (isPostgres(store)) await sql`analyze enquiry, outbox`.execute(store);

  const inbox = createInbox(
    store,
    { quotaBytes: Infinity },
    createAnnouncer(() => {}),
  );
  return {
    firstPage: () => Promise.all([inbox.page({}), readBacklog(store, TO_OFFICE)]),
    search: () => inbox.page({ words: 'absent' }),
    async remove() {
      await store.destroy();
      await schema?.drop();
      await rm(dataDir, { recursive: true });
    },
  };
}

/** Runs the jobs in turn, so that a busy spell slows them alike, and gives each one's median. */
async function medians(rounds: number, jobs: (() => Promise<unknown>)[]): Promise<number[]> {
  const times = jobs.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) {
      const started = performance.now();
      await job();
      times[index]?.push(performance.now() - started);
    }
  }
  return times.map(median);
}

async function* measure(database: Database): AsyncGenerator<Figure> {
  const small = await openFilled(database, SMALL);
  const large = await openFilled(database, LARGE);
  try {
    const [smallMs = NaN, largeMs = NaN] = await medians(ROUNDS, [
      small.firstPage,
      large.firstPage,
    ]);
    const [searchMs = NaN] = await medians(5, [large.search]);
    yield {
      name: `Inbox's first page with 100,000 enquiries, ${database}`,
      value: largeMs,
      unit: 'ms',
    };
    yield {
      name: `The same over 1,000 enquiries, ${database}`,
      value: largeMs / smallMs,
      atMost: 2,
    };
    yield { name: `A search that reads all 100,000, ${database}`, value: searchMs, unit: 'ms' };
  } finally {
    await Promise.all([small.remove(), large.remove()]);
  }
}

/**
 * What the inbox's first page costs as enquiries pile up: on SQLite, and on PostgreSQL too when
 * TEST_DATABASE_URL is set. Rendering is left out: it costs the same at any size, and would only
 * flatter the ratio.
 */
export async function* benchInbox(): AsyncGenerator<Figure> {
  yield* measure('SQLite');
  if (POSTGRES_URL) yield* measure('PostgreSQL');
}

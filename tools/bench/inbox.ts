import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import type { Delivery, Status } from '../../server/records/enquiries';
import { createInbox } from '../../server/records/enquiries/inbox/inbox';
import { MIGRATIONS } from '../../server/records/enquiries/migrations';
import { newRow, type NewRow } from '../../server/records/enquiries/new-row';
import { readBacklog } from '../../server/records/enquiries/outbox/mail-state';
import type { Store } from '../../server/records/enquiries/tables';
import { DAY, stamp } from '../../domain/time/clock';
import { isPostgres, migrate } from '../../server/platform/storage/migrate';
import { openRecords } from '../../server/platform/storage/records';
import { createSchema, POSTGRES_URL } from '../../tests/support/postgres';
import { median, type Figure } from './figure';

const SMALL = 1000;
const LARGE = 100_000;
const ROUNDS = 300;
const INSERTED_AT_ONCE = 500;

type Database = 'SQLite' | 'PostgreSQL';

const STATUS_MIX: Status[] = ['new', 'new', 'contacted', 'closed', 'closed', 'won', 'spam'];

/** Two years of enquiries about 17 services, of which one in 50 is still being retried. */
function rowAt(index: number, count: number): NewRow {
  const status = STATUS_MIX[index % STATUS_MIX.length] ?? 'new';
  const sent: Delivery = index % 50 === 0 ? 'waiting' : 'delivered';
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
    delivery: status === 'spam' ? 'held' : sent,
    last_error: sent === 'waiting' ? 'The mail API answered 503.' : null,
  };
}

async function openFilled(database: Database, count: number) {
  const dataDir = await mkdtemp(join(tmpdir(), 'ermc-bench-'));
  const schema = database === 'PostgreSQL' ? await createSchema() : undefined;
  const store = (await openRecords({ dataDir, databaseUrl: schema?.url })) as Store;
  await migrate(store, 'enquiries', MIGRATIONS);
  for (let first = 0; first < count; first += INSERTED_AT_ONCE) {
    const rows = Array.from({ length: INSERTED_AT_ONCE }, (_, at) => rowAt(first + at, count));
    await store.insertInto('enquiry').values(rows).execute();
  }
  // Autovacuum would have done this over the two years.
  if (isPostgres(store)) await sql`analyze enquiry`.execute(store);

  const inbox = createInbox(store, { quotaBytes: Infinity }, () => {});
  return {
    firstPage: () => Promise.all([inbox.page({}), readBacklog(store)]),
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

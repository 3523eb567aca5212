import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { readBacklog } from '../../server/mail/messages';
import { migrateRecords } from '../../server/ops/backup/formats';
import type { Filter, Status } from '../../server/records/enquiries';
import { STATUSES } from '../../server/records/enquiries/enquiry';
import { createAnnouncer } from '../../server/records/enquiries/announcer';
import { createInbox } from '../../server/records/enquiries/inbox/inbox';
import { newRow } from '../../server/records/enquiries/new-row';
import { TO_OFFICE, type NewRow, type Store } from '../../server/records/enquiries/tables';
import { readFigures } from '../../server/records/report/figures';
import type { Role, StaffMember } from '../../server/records/staff';
import type { StaffDb } from '../../server/records/staff/tables';
import { DAY, stamp } from '../../domain/time/clock';
import { addDays, todayInIndia } from '../../domain/time/days';
import { isPostgres } from '../../server/platform/storage/migrate';
import { openRecords } from '../../server/platform/storage/records';
import { createSchema, POSTGRES_URL } from '../../tests/support/postgres';
import { median, type Figure } from './figure';

const SMALL = 1000;
const LARGE = 100_000;
const ROUNDS = 60;
const INSERTED_AT_ONCE = 500;

type Database = 'SQLite' | 'PostgreSQL';

const person = (id: string, role: Role): StaffMember => ({
  id,
  role,
  name: id,
  email: `${id}@example.com`,
});
const ADMIN = person('admin', 'admin');
const CONSULTANT = person('consultant', 'consultant');
/** Has three leads, and they are the oldest. */
const IDLE = person('idle', 'consultant');
const OWNERS = [
  ...[ADMIN, CONSULTANT, CONSULTANT],
  ...Array.from({ length: 20 }, (_, index) => person(`colleague${index}`, 'consultant')),
];

const FILTERS: Record<string, Filter> = {
  All: {},
  ...Object.fromEntries(STATUSES.map((status) => [status, { status }])),
  Mine: { view: 'mine' },
  Overdue: { view: 'overdue' },
  Unassigned: { view: 'unassigned' },
};
const VIEWS = [ADMIN, CONSULTANT, IDLE].flatMap((member) =>
  Object.entries(FILTERS).map(([name, filter]) => ({
    name: `${name}, as ${member.id}`,
    member,
    filter,
  })),
);

/** Their lengths, and the other cycles below, share no factor, so every combination comes up. */
const RECENT: Status[] = ['new', 'new', 'contacted', 'contacted', 'closed', 'won', 'spam'];
const SETTLED: Status[] = [
  ...Array<Status>(21).fill('closed'),
  ...Array<Status>(6).fill('won'),
  'spam',
  'contacted',
];

/**
 * Two years of enquiries about 17 services. Most are settled within three months, and one in 29 is
 * forgotten. One in eleven is an application, and stays new.
 */
function rowAt(index: number, count: number): NewRow {
  const daysAgo = 700 * (1 - index / count);
  const at = stamp(Date.now() - daysAgo * DAY);
  const typed = {
    name: `Visitor ${index}`,
    email: `visitor${index}@example.com`,
    city: 'Pune',
    number: String(9_000_000_000 + index),
    subject: 'Consent to operate',
    message: 'Our consent ends in March, and we would like help with its renewal. '.repeat(4),
  };
  if (index % 11 === 10) return { ...newRow(typed, 'application', at), status: 'new' };

  const lead = newRow({ ...typed, service: `Service ${index % 17}` }, 'enquiry', at);
  if (index < 3) return { ...lead, status: 'contacted', owner_id: IDLE.id };
  const mix = daysAgo < 90 ? RECENT : SETTLED;
  const status = mix[index % mix.length] ?? 'new';
  if (status === 'spam' || index % 5 === 0) return { ...lead, status };
  return {
    ...lead,
    status,
    owner_id: OWNERS[index % OWNERS.length]?.id,
    next_action_on: addDays(todayInIndia(new Date(at)), index % 61),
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
  const staff = [...new Set([IDLE, ...OWNERS])];
  await (records as StaffDb).insertInto('staff_member').values(staff).execute();
  for (let first = 0; first < count; first += INSERTED_AT_ONCE) {
    const rows = Array.from({ length: INSERTED_AT_ONCE }, (_, at) => rowAt(first + at, count));
    // Among this many, random ones would clash.
    for (const [at, row] of rows.entries()) row.reference = `B-${first + at}`;
    await store.insertInto('enquiry').values(rows).execute();
    await store.insertInto('outbox').values(rows.map(mailOf)).execute();
  }
  // Autovacuum would have done this over the two years.
  if (isPostgres(store)) await sql`analyze enquiry, outbox`.execute(store);

  const options = {
    store,
    cvSpace: { quotaBytes: Infinity },
    announcer: createAnnouncer(() => {}),
  };
  return {
    firstPage: (member: StaffMember, filter: Filter) =>
      Promise.all([createInbox(options, member).page(filter), readBacklog(store, TO_OFFICE)]),
    search: () => createInbox(options, ADMIN).page({ words: 'absent' }),
    report: () =>
      readFigures(records, {
        period: { from: addDays(todayInIndia(), -700), to: todayInIndia() },
        services: new Map(),
        most: () => 8,
      }),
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
    const views = [];
    for (const { name, member, filter } of VIEWS) {
      const jobs = [small, large].map((inbox) => () => inbox.firstPage(member, filter));
      const [smallMs = NaN, largeMs = NaN] = await medians(ROUNDS, jobs);
      views.push({ name, largeMs, ratio: largeMs / smallMs });
    }
    const [worst] = views.sort((a, b) => b.ratio - a.ratio);
    const [searchMs = NaN, reportMs = NaN] = await medians(5, [large.search, large.report]);
    yield {
      name: `Slowest first page of ${views.length} views with 100,000 enquiries, ${database}`,
      value: Math.max(...views.map(({ largeMs }) => largeMs)),
      unit: 'ms',
    };
    yield {
      name: `Worst ratio to 1,000 enquiries (${worst?.name}), ${database}`,
      value: worst?.ratio ?? NaN,
      atMost: 2,
    };
    yield { name: `A search that reads all 100,000, ${database}`, value: searchMs, unit: 'ms' };
    yield { name: `The report of all 100,000, ${database}`, value: reportMs, unit: 'ms' };
  } finally {
    await Promise.all([small.remove(), large.remove()]);
  }
}

/**
 * What each view's first page costs as enquiries pile up: on SQLite, and on PostgreSQL too when
 * TEST_DATABASE_URL is set. Rendering is left out: it costs the same at any size, and would only
 * flatter the ratio.
 */
export async function* benchInbox(): AsyncGenerator<Figure> {
  yield* measure('SQLite');
  if (POSTGRES_URL) yield* measure('PostgreSQL');
}

/** Each table that is declared to be about an enquirer, through all that is done with a person's data. */
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { sql } from 'kysely';
import { pino } from 'pino';
import { describe, expect, it } from 'vitest';
import { NO_ARRIVAL } from '../../domain/leads/arrival';
import { DAY } from '../../domain/time/clock';
import { restoreBackup } from '../../server/ops/backup/restore';
import { takeBackup } from '../../server/ops/backup/take';
import type { Records } from '../../server/platform/storage/records';
import { purge } from '../../server/records/enquiries/privacy/purge';
import type { Store } from '../../server/records/enquiries/tables';
import { TABLE_USES } from '../../server/records/parts';
import { aPdf } from '../support/cv-files';
import {
  anApplication,
  anEnquiry,
  openTestEnquiries,
  skipAhead,
  startTestMailApi,
} from '../support/enquiries';
import { emptyPlace, inRecords } from '../support/operations';
import {
  createDatabase,
  describeOnBothDatabases,
  describeOnPostgres,
  type Engine,
  type TestDatabase,
} from '../support/records';

const PRIYA = 'priya@plant.example';
const FILES = [900, 901].map((size) => ({
  question: 'The notice',
  fileName: 'scan.pdf',
  bytes: aPdf(size),
}));

const PERSONAL = [...TABLE_USES].flatMap(([table, { about, isFleeting }]) =>
  about === 'enquirer' && !isFleeting ? table : [],
);

/** The rows of each such table that has any, in a form that both databases give alike. */
async function personalRows(records: Records) {
  const found: Record<string, string[]> = {};
  for (const table of PERSONAL) {
    const { rows } = await sql<{ bytes?: ArrayBuffer }>`select * from ${sql.table(table)}`.execute(
      records,
    );
    const written = rows.map(({ bytes, ...row }) =>
      JSON.stringify([row, bytes && Buffer.from(bytes).toString('base64')]),
    );
    if (rows.length > 0) found[table] = written.sort();
  }
  return found;
}

/** One person with a row in every such table. A new table fails here until it is given one. */
async function withOnePerson(database: TestDatabase) {
  // With no recipient, the outbox leaves its rows alone.
  const mail = { MAIL_API_URL: (await startTestMailApi()).url };
  const { enquiries, inbox, store, rows } = await openTestEnquiries(
    database,
    mail,
    async () => undefined,
  );
  const lead = anEnquiry({
    form: 'Received a notice?',
    answers: [{ question: 'Which Board?', answer: 'MPCB' }],
    arrival: { ...NO_ARRIVAL, gclid: 'Cj0KCQ', landing_page: '/notice' },
  });
  await enquiries.receiveWithFiles(lead, FILES);
  const [{ id }] = await rows();
  await inbox.addNote(id, 'Called');
  await inbox.change(id, { wanted: { status: 'won' } });
  await enquiries.receiveApplication(anApplication());
  // A restore leaves waiting mail for staff, which would make the rows differ.
  await store.updateTable('outbox').set({ state: 'delivered' }).execute();

  expect(Object.keys(await personalRows(database.records))).toEqual(PERSONAL);
  return { enquiries, inbox, store, id, ids: (await rows()).map((row) => row.id) };
}

describeOnBothDatabases("all of one person's data", (database) => {
  it('is in their copy', async () => {
    const { enquiries, id, ids } = await withOnePerson(await database());
    const zip = unzipSync(await enquiries.people.copy(PRIYA, ids));

    const stored = ids.map((each) => JSON.parse(strFromU8(zip[`${each}/as stored.json`])));
    expect(new Set(stored.flatMap(Object.keys))).toEqual(
      new Set([...PERSONAL, 'enquiry_fingerprint']),
    );
    expect(stored[0].enquiry).toMatchObject([{ gclid: 'Cj0KCQ' }]);
    const files = [`${id}/1 scan.pdf`, `${id}/2 scan.pdf`].map((name) => Buffer.from(zip[name]));
    expect(files).toEqual(FILES.map(({ bytes }) => bytes));
  });

  it('is out of reach once locked, and gone when the year is up', async () => {
    const opened = await database();
    const { enquiries, inbox, store, id, ids } = await withOnePerson(opened);
    expect(await inbox.file(id, 1)).toBeDefined();
    await enquiries.people.withdraw(PRIYA, ids, { lockRecent: true });
    expect(await inbox.file(id, 1)).toBeUndefined();
    expect(Object.keys(await personalRows(opened.records))).toEqual(PERSONAL);

    skipAhead(367 * DAY);
    await purgeNow(store, opened);
    expect(await personalRows(opened.records)).toEqual({});
  });

  it('is erased when its time is up', async () => {
    const opened = await database();
    const { store } = await withOnePerson(opened);
    skipAhead(732 * DAY);
    await purgeNow(store, opened);
    expect(await personalRows(opened.records)).toEqual({});
  });

  it('is erased on request, and a restore does not bring it back', async () => {
    const opened = await database();
    const { enquiries, ids } = await withOnePerson(opened);
    const file = await backupOf(opened);
    await enquiries.people.withdraw(PRIYA, ids, { lockRecent: false });
    expect(await personalRows(opened.records)).toEqual({});

    const later = await emptyPlace();
    await restoreBackup(later, await backupOf(opened));
    await restoreBackup(later, file, { force: true });
    expect(await inRecords(later, personalRows)).toEqual({});
  });
});

function purgeNow(store: Store, { dataDir }: TestDatabase) {
  const settings = { dataDir, retentionMonths: 24 };
  return purge({ store, settings, log: pino({ level: 'silent' }) });
}

async function backupOf({ dataDir, env }: TestDatabase) {
  const file = join((await emptyPlace()).folder, 'site.tar.gz');
  await takeBackup({ dataDir, databaseUrl: env.DATABASE_URL }, file);
  return file;
}

async function isRestoredWhole(from: Engine, to: Engine) {
  const source = await createDatabase(from);
  await withOnePerson(source);
  const target = await emptyPlace(to);
  await restoreBackup(target, await backupOf(source));
  expect(await inRecords(target, personalRows)).toEqual(await personalRows(source.records));
}

describe('a backup', () => {
  it('holds all of it', () => isRestoredWhole('SQLite', 'SQLite'));
});

describeOnPostgres('a backup', () => {
  it('moves all of it to PostgreSQL', () => isRestoredWhole('SQLite', 'PostgreSQL'));
  it('brings all of it back', () => isRestoredWhole('PostgreSQL', 'SQLite'));
});

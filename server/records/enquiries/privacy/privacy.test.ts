import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { pino } from 'pino';
import { expect, it } from 'vitest';
import {
  anApplication,
  anEnquiry,
  eventually,
  insertEnquiries,
  openTestEnquiries,
  skipAhead,
} from '../../../../tests/support/enquiries';
import {
  createDatabase,
  describeOnBothDatabases,
  type TestDatabase,
} from '../../../../tests/support/records';
import { addMonths, DAY, HOUR, stamp } from '../../../../domain/time/clock';
import { purge } from './purge';

const PRIYA = 'priya@plant.example';

async function open(database: TestDatabase) {
  const opened = await openTestEnquiries(database);
  const { store } = opened;
  const settings = { dataDir: database.dataDir, retentionMonths: 24 };
  const folder = join(database.dataDir, 'mail');
  return {
    ...opened,
    folder,
    purgeNow: () => purge({ store, settings, log: pino({ level: 'silent' }) }),
    allSaved: () =>
      eventually(async () => {
        const unsaved = (await opened.rows()).filter(({ saved_at }) => !saved_at);
        expect(unsaved.filter(({ delivery }) => delivery === 'waiting')).toEqual([]);
      }),
    count: async (table) => (await store.selectFrom(table).selectAll().execute()).length,
  };
}

describeOnBothDatabases('personal data', (database) => {
  it('is purged when its time is up, with its CV, notes and saved mail', async () => {
    const { enquiries, inbox, rows, folder, purgeNow, allSaved, count } = await open(
      await database(),
    );
    await enquiries.receiveApplication(anApplication());
    await inbox.addNote((await rows())[0].id, 'Met');
    skipAhead(10 * DAY);
    await enquiries.receive(anEnquiry());
    await allSaved();
    await writeFile(join(folder, 'not ours.eml'), '');

    skipAhead(2 * HOUR);
    await purgeNow();
    expect(await rows()).toHaveLength(2);
    expect([await count('enquiry_allowance'), await count('enquiry_fingerprint')]).toEqual([0, 0]);

    skipAhead(725 * DAY);
    await purgeNow();
    expect(await rows()).toMatchObject([{ kind: 'enquiry' }]);
    expect([await count('enquiry_cv'), await count('enquiry_note')]).toEqual([0, 0]);
    expect(await readdir(folder)).toEqual([
      expect.stringContaining((await rows())[0].id),
      'not ours.eml',
    ]);
  });

  it('is purged at start without anyone asking, however much there is', async () => {
    const shared = await database();
    const { store, rows } = await open(shared);
    const at = addMonths(stamp(), -13);
    await insertEnquiries(store, Array(450).fill({ at, mail: { state: 'delivered' } }));
    await openTestEnquiries(shared, { RETENTION_MONTHS: '12' });
    await eventually(async () => expect(await rows()).toEqual([]));
  });

  it('is found by e-mail address or phone number, however either was typed', async () => {
    const { enquiries, store } = await open(await database());
    await insertEnquiries(store, [
      { name: 'A', email: 'Priya@Plant.example', number: '' },
      { name: 'B', email: 'p@home.example', number: '022-2345 6789 / 098765 43210', trap: 'x' },
      { name: 'C', email: `not${PRIYA}`, number: '98765 43211' },
      // As the first release kept "91234 56789 (10-6)".
      { name: 'D', email: 'd@home.example', row: { phone_keys: ' 9123456789106 ' } },
    ]);
    const names = async (contact: string) =>
      (await enquiries.people.find(contact)).map(({ entry }) => entry.name).sort();

    expect(await names(` PRIYA@plant.example `)).toEqual(['A']);
    expect(await names('+91 9876543210')).toEqual(['B']);
    expect(await names('91234 56789')).toEqual(['D']);
    expect(await names(`Priya <${PRIYA}>, 9876543210`)).toEqual(['A', 'B']);
    for (const vague of ['', '%', 'priya', '543210']) expect(await names(vague)).toEqual([]);
  });

  it("is copied for its owner with the CV, and never with someone else's", async () => {
    const { enquiries, rows } = await open(await database());
    const application = anApplication();
    await enquiries.receiveApplication(application);
    await enquiries.receive(anEnquiry({ email: 'other@plant.example' }));
    const ids = (await rows()).map(({ id }) => id);

    const files = unzipSync(await enquiries.people.copy(PRIYA, ids));
    const records = JSON.parse(strFromU8(files['records.json']));
    expect(records).toMatchObject([{ email: PRIYA }]);
    expect(strFromU8(files['records.csv'])).toContain('Laboratory Analyst');
    expect(Buffer.from(files[`${records[0].id}/cv.pdf`])).toEqual(application.cv.bytes);
  });

  it('is locked out of use while under a year old, and erased when the year ends', async () => {
    const { enquiries, inbox, store, rows, folder, purgeNow, allSaved } = await open(
      await database(),
    );
    await insertEnquiries(store, [{ at: addMonths(stamp(), -13) }]);
    await enquiries.receiveApplication(anApplication());
    await allSaved();
    const ids = (await rows()).map(({ id }) => id);

    const result = await enquiries.people.withdraw(PRIYA, ids, { lockRecent: true });
    expect(result).toEqual({ erased: 1, locked: 1, stillLocked: 0 });
    const again = await enquiries.people.withdraw(PRIYA, ids, { lockRecent: true });
    expect(again).toEqual({ erased: 0, locked: 0, stillLocked: 1 });
    await inbox.sendAgain(ids[1]);
    await inbox.change(ids[1], { wanted: { status: 'new' } });
    const [locked] = await rows();
    expect(locked).toMatchObject({
      delivery: 'held',
      locked_until: addMonths(locked.received_at, 12),
    });
    expect((await inbox.page({ words: 'priya' })).entries).toEqual([]);
    expect(await inbox.find(locked.id)).toBeUndefined();
    expect(await inbox.cv(locked.id)).toBeUndefined();
    expect(await readdir(folder)).toEqual([]);

    skipAhead(364 * DAY);
    await purgeNow();
    expect(await enquiries.people.find(PRIYA)).toHaveLength(1);
    skipAhead(3 * DAY);
    await purgeNow();
    expect(await rows()).toEqual([]);
  });

  it('can be sent again straight after it was erased', async () => {
    const { enquiries, rows } = await open(await database());
    await enquiries.receive(anEnquiry());
    await enquiries.people.withdraw(PRIYA, [(await rows())[0].id], { lockRecent: false });
    expect(await rows()).toEqual([]);
    await enquiries.receive(anEnquiry());
    expect(await rows()).toHaveLength(1);
  });
});

it('leaves no trace of an erased enquiry in the files of SQLite', async () => {
  const database = await createDatabase();
  const { enquiries, rows, allSaved } = await open(database);
  const traced = async () => {
    const files = ['records.db', 'records.db-wal'].map((name) => join(database.dataDir, name));
    return Buffer.concat(await Promise.all(files.map((file) => readFile(file)))).includes(PRIYA);
  };
  await enquiries.receive(anEnquiry());
  await allSaved();
  expect(await traced()).toBe(true);

  await enquiries.people.withdraw(PRIYA, [(await rows())[0].id], { lockRecent: false });
  expect(await traced()).toBe(false);
});

it.each([
  ['2028-02-29T10:00:00.000Z', 12, '2029-02-28T10:00:00.000Z'],
  ['2027-03-31T10:00:00.000Z', -13, '2026-02-28T10:00:00.000Z'],
])('moves %s by %i months', (time, months, moved) => {
  expect(addMonths(time, months)).toBe(moved);
});

import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { checkStoredData } from '../backup/before-upgrade';
import { isAnyOlder } from '../backup/formats';
import { lastBackupAt } from '../backup/last-backup';
import { MEGABYTE } from '../../records/enquiries/files/quota';
import { checkNoneLeftBehind } from '../../records/enquiries/left-behind';
import { DAY } from '../../../domain/time/clock';
import { Refusal } from '../../platform/refusal';
import type { Settings } from '../../platform/settings';
import { isWorkingAdmin, listPeople } from '../../records/staff/people';
import type { StaffDb } from '../../records/staff/tables';
import { freeBytes } from '../../platform/storage/disk';
import { hasTable } from '../../platform/storage/migrate';
import { withRecords, type Records } from '../../platform/storage/records';
import { fail, inWords, ok, warn, type Result } from './result';

/** Below the first, CVs are refused. The second leaves room for a few backups. */
const FREE_MB = { fail: 100, warn: 1024 };
/** One missed daily backup is let pass. */
const BACKUP_TOO_OLD = 2 * DAY;

async function checkFolder(dataDir: string): Promise<Result[]> {
  const free = Math.floor((await freeBytes(dataDir)) / MEGABYTE);
  const judge = free < FREE_MB.fail ? fail : free < FREE_MB.warn ? warn : ok;
  const results = [judge(`${dataDir} has ${free.toLocaleString('en')} MB free.`)];
  if (process.platform !== 'win32' && (await stat(dataDir)).mode & 0o007) {
    results.push(warn('Other users of this machine can look inside it. Use chmod 700 on it.'));
  }
  return results;
}

async function checkAdmin(records: Records): Promise<boolean> {
  if (!(await hasTable(records, 'staff_member'))) return false;
  return (await listPeople(records as unknown as StaffDb)).some(isWorkingAdmin);
}

/** Throws when the data cannot be read as it stands: the doctor makes and migrates nothing. */
export async function checkStorage(settings: Settings): Promise<Result[]> {
  const { dataDir, databaseUrl } = settings;
  if (!existsSync(dataDir)) {
    throw new Refusal(`${dataDir} does not exist. Start the site once, or check DATA_DIR.`);
  }
  if (isAnyOlder(await checkStoredData(settings))) {
    throw new Refusal('The data is in an older format. Start the site, which migrates it.');
  }

  const results = await checkFolder(dataDir);
  const hasAdmin = await withRecords(settings, async (records) => {
    const log = { warn: (text: string) => void results.push(warn(text)) };
    if (databaseUrl) await checkNoneLeftBehind(records, dataDir, log);
    results.push(
      ok(
        `Enquiries and staff are in ${databaseUrl ? 'PostgreSQL, which answers' : 'SQLite, which is intact'}.`,
      ),
    );
    return checkAdmin(records);
  });
  return [
    ...results,
    hasAdmin
      ? ok('An admin can sign in.')
      : fail('No admin can sign in. Run: ermc staff invite <email> --role admin'),
  ];
}

export async function checkBackup({ dataDir }: Settings): Promise<Result[]> {
  const takenAt = await lastBackupAt(dataDir);
  if (!takenAt) {
    return [
      fail(
        'There is no backup, daily or by hand. The site takes one a minute after it starts, or run: ermc backup FILE',
      ),
    ];
  }
  const age = Date.now() - takenAt;
  const said = `The last backup is ${inWords(age)} old.`;
  return [
    age > BACKUP_TOO_OLD ? fail(`${said} A running site takes one daily: see its log.`) : ok(said),
  ];
}

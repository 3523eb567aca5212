import { existsSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal, explained } from '../../platform/refusal';
import { lockDataFolder } from '../../platform/storage/data-folder';
import { readVersions } from '../../platform/storage/migrate';
import { isInUse } from '../../platform/storage/postgres';
import { recordsFile, withRecords, type Place, type Records } from '../../platform/storage/records';
import { checkIntegrity, Damaged, foldLog, withSqlite } from '../../platform/storage/sqlite';
import { unpack } from './archive';
import { bringForward, readWithdrawals, type Withdrawal } from './bring-forward';
import { datasetFile, migrateRecords, refuseAnyNewer, storedVersions } from './formats';
import { damaged } from './manifest';
import { tally, type Tally } from './snapshot-records';
import { saveReplaced, swapIn } from './swap';
import { holdsData } from './take';
import { withWorkFolder } from './work-folder';

export interface Restored extends Tally {
  takenAt: string;
  hasContent: boolean;
  /** How many unsent mails now wait for staff. */
  unsent: number;
  /** Where the data that was replaced has been saved. */
  saved: string[];
}

function refuseWrongStart({ dataDir }: Place, archive: string): void {
  const file = statSync(archive, { throwIfNoEntry: false });
  if (!file) throw new Refusal(`${archive} does not exist.`);
  if (!file.isFile()) throw new Refusal(`${archive} is not a file. Name one from "ermc backup".`);

  const owner = statSync(dataDir, { throwIfNoEntry: false })?.uid;
  if (process.getuid?.() === 0 && owner) {
    throw new Refusal(
      `Run this as the owner of ${dataDir} (user ${owner}), who could not write to files made by root.`,
    );
  }
}

async function checkDatabases(unpacked: string, archive: string): Promise<void> {
  try {
    for (const file of [recordsFile(unpacked), datasetFile(unpacked)]) {
      if (existsSync(file)) await checkIntegrity(file);
    }
  } catch (error) {
    throw error instanceof Damaged ? damaged(archive, 'a database in it cannot be read') : error;
  }
  refuseAnyNewer(await storedVersions({ dataDir: unpacked }));
}

/** Refuses a PostgreSQL database that cannot be restored into, and says whether it holds data. */
async function checkPostgres(postgres: Records): Promise<boolean> {
  // The connections of a site that has just stopped take a moment to go.
  for (let tries = 0; await isInUse(postgres); tries++) {
    if (tries === 10)
      throw new Refusal('A running site is using DATABASE_URL. Stop every instance.');
    await sleep(200);
  }
  refuseAnyNewer(await readVersions(postgres));
  const { enquiries, staff } = await tally(postgres);
  return enquiries + staff > 0;
}

async function standingWithdrawals(place: Place): Promise<Withdrawal[]> {
  const inFolder = await withRecords({ dataDir: place.dataDir }, readWithdrawals).catch(
    (error: unknown) => {
      if (!(error instanceof Damaged)) throw error;
    },
  );
  const inPostgres = place.databaseUrl ? await withRecords(place, readWithdrawals) : [];
  return [...(inFolder ?? []), ...(inPostgres ?? [])];
}

async function restoreFrom(
  place: Place,
  archive: string,
  { unpacked, force }: { unpacked: string; force: boolean },
): Promise<Restored> {
  const { takenAt, sha256 } = await unpack(archive, unpacked);
  await checkDatabases(unpacked, archive);

  const postgresHoldsData = Boolean(place.databaseUrl && (await withRecords(place, checkPostgres)));
  if (!force && (postgresHoldsData || holdsData(place.dataDir))) {
    const where = postgresHoldsData ? 'The database at DATABASE_URL' : place.dataDir;
    throw new Refusal(
      `${where} already holds data. Add --force to replace it; a copy is saved first. The backup is whole, and nothing was changed.`,
    );
  }

  const saved = await saveReplaced(place, postgresHoldsData);
  const withdrawals = await standingWithdrawals(place);
  const counts = await withSqlite(recordsFile(unpacked), async (records) => {
    await migrateRecords(records);
    const unsent = await bringForward(records, withdrawals);
    await foldLog(records);
    return { ...(await tally(records)), unsent };
  });
  await swapIn(place, unpacked);
  return { ...counts, takenAt, saved, hasContent: 'dataset/dataset.db' in sha256 };
}

/** Replaces the site's data with a backup's. Nothing is touched until every check has passed. */
export async function restoreBackup(
  place: Place,
  archive: string,
  { force = false } = {},
): Promise<Restored> {
  try {
    refuseWrongStart(place, archive);
    const lock = lockDataFolder(place.dataDir);
    return await withWorkFolder(place.dataDir, (unpacked) =>
      restoreFrom(place, archive, { unpacked, force }),
    ).finally(() => lock.release());
  } catch (error) {
    throw explained(error, `${archive} could not be restored`);
  }
}

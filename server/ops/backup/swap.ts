import { existsSync } from 'node:fs';
import { cp, rename, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { datasetFolder, writePrivate } from '../../platform/storage/data-folder';
import { recordsFile, withRecords, type Place } from '../../platform/storage/records';
import { releaseClosedFiles } from '../../platform/storage/release-files';
import { Damaged, sqliteFiles, withSqlite } from '../../platform/storage/sqlite';
import { automaticFile } from './automatic';
import { copyTables, emptyTables, listTables } from './copy-tables';
import { migrateRecords } from './formats';
import { restoreMark } from './restore-mark';
import { holdsData, takeBackup } from './take';

const REASON = 'before-restore';

const recordsFiles = (dataDir: string): string[] => sqliteFiles(recordsFile(dataDir));

/** Backs up the folder's own data. Files too damaged for that are copied as they are. */
async function saveFolder(dataDir: string): Promise<string> {
  try {
    const file = await automaticFile(dataDir, REASON);
    await takeBackup({ dataDir }, file);
    return file;
  } catch (error) {
    if (!(error instanceof Damaged)) throw error;
  }
  // A log that is folded in as its file closes must not vanish in the middle of the copy.
  await releaseClosedFiles();
  const folder = await automaticFile(dataDir, `${REASON}-damaged`, '');
  for (const path of [datasetFolder(dataDir), ...recordsFiles(dataDir)]) {
    if (existsSync(path)) await cp(path, join(folder, basename(path)), { recursive: true });
  }
  return folder;
}

/** Saves all that a restore will replace, and returns the paths of the copies. */
export async function saveReplaced(place: Place, postgresHoldsData: boolean): Promise<string[]> {
  const { dataDir } = place;
  if (!postgresHoldsData) return holdsData(dataDir) ? [await saveFolder(dataDir)] : [];

  const file = await automaticFile(dataDir, REASON);
  const { hasContent } = await takeBackup(place, file).catch((error: unknown) => {
    if (!(error instanceof Damaged)) throw error;
    return takeBackup(place, file, { content: false });
  });
  const isMoreInFolder = hasContent ? existsSync(recordsFile(dataDir)) : holdsData(dataDir);
  return isMoreInFolder ? [file, await saveFolder(dataDir)] : [file];
}

async function fillPostgres(place: Place, from: string): Promise<void> {
  await withRecords(place, async (postgres) => {
    await migrateRecords(postgres);
    await withSqlite(from, async (sqlite) => {
      const tables = await listTables(sqlite);
      await postgres.transaction().execute(async (to) => {
        await emptyTables(to, tables);
        await copyTables(sqlite, to, tables);
      });
    });
  });
}

/** Puts a checked backup in place of the data. Until it has, a mark keeps the site from starting. */
export async function swapIn(place: Place, unpacked: string): Promise<void> {
  const { dataDir, databaseUrl } = place;
  const wasMarked = existsSync(restoreMark(dataDir));
  writePrivate(restoreMark(dataDir), '');

  try {
    if (databaseUrl) await fillPostgres(place, recordsFile(unpacked));
  } catch (error) {
    // It was one transaction, so the old data is whole.
    if (!wasMarked) await rm(restoreMark(dataDir));
    throw error;
  }
  await releaseClosedFiles();
  for (const file of recordsFiles(dataDir)) await rm(file, { force: true });
  if (!databaseUrl) await rename(recordsFile(unpacked), recordsFile(dataDir));

  if (existsSync(datasetFolder(unpacked))) {
    await rm(datasetFolder(dataDir), { recursive: true, force: true });
    await rename(datasetFolder(unpacked), datasetFolder(dataDir));
  }
  await rm(restoreMark(dataDir));
}

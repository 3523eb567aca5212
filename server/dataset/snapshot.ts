import { existsSync } from 'node:fs';
import { copyFile, link, mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { releaseClosedFiles } from '../platform/storage/release-files';
import { copySqlite, sqliteFiles, withSqlite } from '../platform/storage/sqlite';
import { assetsFolder } from './assets/files';
import { assetWithId } from './asset-names';
import { databaseFile, type Database } from './store/database';

const MOST_TRIES = 20;

/** The names of the files that a dataset's documents promise. */
async function promisedFiles(dir: string): Promise<string[]> {
  const rows = await withSqlite(databaseFile(dir), (db: Database) =>
    db.selectFrom('documents').select('id').execute(),
  );
  return rows.flatMap(({ id }) => assetWithId(id)?.name ?? []);
}

export async function missingFiles(dir: string): Promise<string[]> {
  return (await promisedFiles(dir)).filter((name) => !existsSync(join(assetsFolder(dir), name)));
}

/** Links where the file system allows it, which takes no time and no space. */
async function holdFiles(dir: string, toDir: string): Promise<void> {
  const [from, to] = [assetsFolder(dir), assetsFolder(toDir)];
  await mkdir(to, { recursive: true });
  const held = new Set(await readdir(to));
  for (const name of existsSync(from) ? await readdir(from) : []) {
    if (held.has(name)) continue;
    const [source, target] = [join(from, name), join(to, name)];
    await link(source, target)
      .catch(() => copyFile(source, target))
      .catch((error: unknown) => {
        if (existsSync(source)) throw error;
      });
  }
}

/**
 * Copies one moment of a dataset into a new folder, while another process may be writing to it.
 * Returns the names of any files that the dataset itself has lost.
 */
export async function snapshotDataset(dir: string, toDir: string): Promise<string[]> {
  let missing: string[] = [];
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    // A file is stored before its document and removed after it. So the two passes miss only an
    // asset that both came and went between them, and that one is not in the next try.
    await holdFiles(dir, toDir);
    await copySqlite(databaseFile(dir), databaseFile(toDir));
    await holdFiles(dir, toDir);

    const missedBefore = missing;
    missing = await missingFiles(toDir);
    if (missing.some((name) => !missedBefore.includes(name))) {
      await releaseClosedFiles();
      for (const file of sqliteFiles(databaseFile(toDir))) await rm(file, { force: true });
      continue;
    }

    const promised = new Set(await promisedFiles(toDir));
    for (const name of await readdir(assetsFolder(toDir))) {
      if (!promised.has(name)) await rm(join(assetsFolder(toDir), name));
    }
    return missing;
  }
  throw new Error('Assets were uploaded and deleted faster than they could be copied.');
}

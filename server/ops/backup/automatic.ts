import { existsSync } from 'node:fs';
import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY, HOUR } from '../../../domain/time/clock';
import { isWorkFolder } from './work-folder';

export const DAILY = 'daily';

const DAILY_KEPT = 7 * DAY;
/** The privacy page promises 30 days, and expiry runs hourly. Change them together. */
const ANY_KEPT = 30 * DAY - HOUR;

const NAME = /^(daily|before-[\w.-]+)-(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)-(\d{3})Z(\.tar\.gz)?$/;

export interface AutomaticCopy {
  reason: string;
  takenAt: number;
  remove(): Promise<void>;
}

export const backupsFolder = (dataDir: string): string => join(dataDir, 'backups');

/** A new path for a copy that will expire. Its time is in its name, which survives being copied. */
export async function automaticFile(
  dataDir: string,
  reason: string,
  ending = '.tar.gz',
): Promise<string> {
  await mkdir(backupsFolder(dataDir), { recursive: true, mode: 0o700 });
  const moment = new Date(Date.now()).toISOString().replace(/[:.]/g, '-');
  return join(backupsFolder(dataDir), `${reason}-${moment}${ending}`);
}

async function entriesOf(...folders: string[]): Promise<{ name: string; path: string }[]> {
  const lists = folders
    .filter((folder) => existsSync(folder))
    .map(async (folder) =>
      (await readdir(folder)).map((name) => ({ name, path: join(folder, name) })),
    );
  return (await Promise.all(lists)).flat();
}

/** The copies that we made unasked, newest first. Any other file is not ours to remove. */
export async function listAutomatic(dataDir: string): Promise<AutomaticCopy[]> {
  const entries = await entriesOf(backupsFolder(dataDir), join(dataDir, 'exports'));
  return entries
    .flatMap(({ name, path }) => {
      const [, reason, hour, minute, second, milliseconds] = NAME.exec(name) ?? [];
      const takenAt = Date.parse(`${hour}:${minute}:${second}.${milliseconds}Z`);
      const remove = (): Promise<void> => rm(path, { recursive: true, force: true });
      return reason && !Number.isNaN(takenAt) ? { reason, takenAt, remove } : [];
    })
    .sort((a, b) => b.takenAt - a.takenAt);
}

/** Removes each automatic copy whose time is up, and what a killed backup or restore left. */
export async function expireAutomatic(dataDir: string): Promise<void> {
  const copies = await listAutomatic(dataDir);
  // When backups have begun to fail, the last good one is what the operator will need.
  const lastDaily = copies.find(({ reason }) => reason === DAILY);
  for (const copy of copies) {
    const kept = copy.reason === DAILY && copy !== lastDaily ? DAILY_KEPT : ANY_KEPT;
    if (Date.now() - copy.takenAt >= kept) await copy.remove();
  }

  for (const { name, path } of await entriesOf(dataDir, backupsFolder(dataDir))) {
    if (isWorkFolder(name) && Date.now() - (await stat(path)).mtimeMs >= DAY) {
      await rm(path, { recursive: true, force: true });
    }
  }
}

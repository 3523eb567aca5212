import { createWriteStream, existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { create, extract, type ReadEntry } from 'tar';
import { Refusal } from '../../platform/refusal';
import {
  BACKED_UP,
  damaged,
  MANIFEST,
  verifyManifest,
  writeManifest,
  type Manifest,
} from './manifest';

async function dataFilesIn(folder: string): Promise<string[]> {
  const paths = await readdir(folder, { recursive: true });
  return paths.map((path) => path.replaceAll('\\', '/')).filter((path) => BACKED_UP.test(path));
}

/** Writes the data in `folder`, with a manifest of its hashes, as a gzipped tar file. */
export async function pack(folder: string, archive: string, takenAt: string): Promise<void> {
  const files = await dataFilesIn(folder);
  await writeManifest(folder, files, takenAt);
  await pipeline(
    create({ cwd: folder, portable: true, strict: true }, [MANIFEST, ...files]),
    // Most of the bytes are pictures and CVs, which a harder try would not shrink.
    createGzip({ level: 1 }),
    createWriteStream(archive, { mode: 0o600, flush: true }),
  );
}

/** Where an entry belongs. A backup that was unpacked and packed again may have gained a folder. */
function placeOf({ path, type }: ReadEntry): string | undefined {
  if (type !== 'File') return undefined;
  const inside = path.replace(/^\.\//, '');
  return [inside, inside.replace(/^[^/]+\//, '')].find(
    (place) => place === MANIFEST || BACKED_UP.test(place),
  );
}

/** Unpacks a backup, gzipped or not, into an empty folder, and checks that it is whole. */
export async function unpack(archive: string, folder: string): Promise<Manifest> {
  let isContentExport = false;
  /** Only the files that a backup can hold reach the disk: no links, and nothing outside. */
  function admit(entry: ReadEntry): boolean {
    isContentExport ||= entry.path.endsWith('data.ndjson');
    const place = placeOf(entry);
    if (place) entry.path = place;
    return place !== undefined;
  }

  const fault = await extract({
    file: archive,
    cwd: folder,
    filter: (_path, entry) => admit(entry as ReadEntry),
    strict: true,
    preserveOwner: false,
  }).catch((error: NodeJS.ErrnoException) => {
    if (error.syscall) throw error;
    return error;
  });

  if (isContentExport) {
    throw new Refusal(`${archive} is a content export, not a backup. Use: ermc content import`);
  }
  if (!existsSync(join(folder, MANIFEST))) {
    throw new Refusal(`${archive} is damaged, or is not from "ermc backup". Nothing was changed.`);
  }
  if (fault) throw damaged(archive, `it cannot be unpacked (${fault.message})`);
  const manifest = await verifyManifest(folder, archive);
  for (const file of await dataFilesIn(folder)) {
    if (!(file in manifest.sha256)) await rm(join(folder, file));
  }
  return manifest;
}

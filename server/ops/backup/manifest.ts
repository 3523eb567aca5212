import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { version } from '../../../package.json';
import { Refusal } from '../../platform/refusal';

export const MANIFEST = 'ermc-backup.json';

/** Of the archive's layout. The databases inside it carry their own formats. */
const LAYOUT = 1;

/** All that a backup may hold beside its manifest, at the same paths as in the data folder. */
export const BACKED_UP = /^(records\.db|dataset\/dataset\.db|dataset\/assets\/\w[\w.-]*)$/;

const manifestSchema = z.object({
  layout: z.literal(LAYOUT),
  version: z.string(),
  takenAt: z.iso.datetime(),
  sha256: z
    .record(z.string().regex(BACKED_UP), z.string())
    .refine((files) => 'records.db' in files),
});

export type Manifest = z.infer<typeof manifestSchema>;

async function hashOf(file: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(file), hash);
  return hash.digest('hex');
}

export async function writeManifest(
  folder: string,
  files: string[],
  takenAt: string,
): Promise<void> {
  const manifest: Manifest = { layout: LAYOUT, version, takenAt, sha256: {} };
  for (const file of files) manifest.sha256[file] = await hashOf(join(folder, file));
  await writeFile(join(folder, MANIFEST), JSON.stringify(manifest, null, 2));
}

export function damaged(archive: string, fault: string): Refusal {
  return new Refusal(`${archive} is damaged: ${fault}. Nothing was changed.`);
}

/** Reads an unpacked backup's manifest, and checks every file against it. */
export async function verifyManifest(folder: string, archive: string): Promise<Manifest> {
  const json = await readFile(join(folder, MANIFEST), 'utf8')
    .then((text) => JSON.parse(text) as unknown)
    .catch(() => undefined);
  if (z.object({ layout: z.number().gt(LAYOUT) }).safeParse(json).success) {
    throw new Refusal(`${archive} is from a newer ermc-site. Nothing was changed.`);
  }
  const { data: manifest } = manifestSchema.safeParse(json);
  if (!manifest) throw damaged(archive, `its ${MANIFEST} cannot be read`);

  for (const [file, sha256] of Object.entries(manifest.sha256)) {
    const path = join(folder, file);
    if (!existsSync(path)) throw damaged(archive, `${file} is missing`);
    if ((await hashOf(path)) !== sha256) throw damaged(archive, `${file} has been altered`);
  }
  return manifest;
}

import { mkdir, readdir, readFile, rm, stat, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { create, extract } from 'tar';
import { describe, expect, it } from 'vitest';
import { folderForTest } from '../../../tests/support/dataset';
import { emptyPlace, namesIn, smallSite } from '../../../tests/support/operations';
import { Refusal } from '../../platform/refusal';
import { pack, unpack } from './archive';
import { MANIFEST } from './manifest';
import { restoreBackup } from './restore';
import { takeBackup } from './take';

async function aBackup() {
  const place = await smallSite('kept');
  const file = join(place.folder, 'site.tar.gz');
  await takeBackup(place, file);
  return { place, file, bytes: await readFile(file) };
}

/** Unpacks a backup as a person would, lets `change` at it, and packs it again inside a folder. */
async function repacked(file: string, change: (folder: string) => Promise<unknown>) {
  const cwd = await folderForTest();
  const folder = join(cwd, 'my backup');
  await mkdir(folder);
  await extract({ file, cwd: folder });
  await change(folder);
  await create({ file: join(cwd, 'again.tar'), cwd }, ['my backup']);
  return join(cwd, 'again.tar');
}

describe('a backup', () => {
  it('is private, and leaves nothing else behind', async () => {
    const { place, file } = await aBackup();
    expect((await readdir(place.folder)).sort()).toEqual(['data', 'site.tar.gz']);
    if (process.platform !== 'win32') expect((await stat(file)).mode & 0o077).toBe(0);
  });

  it('is not taken of a folder that holds no data', async () => {
    const place = await emptyPlace();
    await expect(takeBackup(place, join(place.folder, 'a.tar.gz'))).rejects.toThrow(
      'nothing to back up',
    );
    expect(await readdir(place.folder)).toEqual([]);
  });

  it('is taken although an asset has lost its file, and names it', async () => {
    const { place, file } = await aBackup();
    const assets = join(place.dataDir, 'dataset', 'assets');
    const missingFiles = await readdir(assets);
    await rm(join(assets, missingFiles[0]));
    expect(await takeBackup(place, file)).toMatchObject({ missingFiles, enquiries: 1 });
  });

  it('cut short or changed anywhere is refused, or else gives the very same files', async () => {
    const { file, bytes } = await aBackup();
    const whole = await unpack(file, await folderForTest());
    const tar = gunzipSync(bytes);
    const flipped = (source: Buffer, at: number) =>
      Buffer.from(source.map((byte, index) => (index === at ? byte ^ 1 : byte)));
    const harmed = fc.oneof(
      fc.nat(bytes.length - 1).map((at) => bytes.subarray(0, at)),
      fc.nat(bytes.length - 1).map((at) => flipped(bytes, at)),
      fc.nat(tar.length - 1).map((at) => tar.subarray(0, at)),
      fc.nat(tar.length - 1).map((at) => gzipSync(flipped(tar, at))),
    );
    await fc.assert(
      fc.asyncProperty(harmed, async (content) => {
        await writeFile(file, content);
        const outcome = await unpack(file, await folderForTest()).catch((error) => error);
        if (outcome instanceof Refusal) expect(outcome.message).toMatch(/is damaged[^\n]*$/);
        else expect(outcome.sha256).toEqual(whole.sha256);
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  it('still restores once it has been unpacked and packed again, with strays beside it', async () => {
    const { file } = await aBackup();
    const again = await repacked(file, async (folder) => {
      await writeFile(join(folder, 'dataset', 'assets', '.DS_Store'), 'x');
      await writeFile(join(folder, 'dataset', 'assets', 'Thumbs.db'), 'x');
      await symlink('..', join(folder, 'dataset', 'incoming'));
    });
    const place = await emptyPlace();
    await restoreBackup(place, again);
    expect(await readdir(join(place.dataDir, 'dataset', 'assets'))).toHaveLength(1);
    expect(await namesIn(place)).toEqual(['kept', 'kept', 'kept']);
  });

  it.for<[string, (folder: string) => Promise<unknown>]>([
    ['dataset/dataset.db is missing', (folder) => rm(join(folder, 'dataset', 'dataset.db'))],
    ['records.db has been altered', (folder) => writeFile(join(folder, 'records.db'), '')],
    ['is from a newer ermc-site', (folder) => writeFile(join(folder, MANIFEST), '{"layout":2}')],
    ['is not from "ermc backup"', (folder) => rm(join(folder, MANIFEST))],
    ['is a content export', (folder) => writeFile(join(folder, 'data.ndjson'), '')],
    [
      'a database in it cannot be read',
      async (folder) => {
        await writeFile(join(folder, 'records.db'), 'wreck'.repeat(1000));
        await pack(folder, join(folder, 'unused'), new Date().toISOString());
      },
    ],
  ])('is refused before anything is replaced: %s', async ([message, change]) => {
    const { place, file } = await aBackup();
    const restoring = restoreBackup(place, await repacked(file, change), { force: true });
    await expect(restoring).rejects.toThrow(message);
    expect((await readdir(place.dataDir)).join()).not.toMatch(/backups|unfinished|restore/);
    expect(await namesIn(place)).toEqual(['kept', 'kept', 'kept']);
  });
});

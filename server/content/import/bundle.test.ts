import { existsSync } from 'node:fs';
import { truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Header, type HeaderData } from 'tar';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { scratchFolder, type Scratch } from '../../../tests/support/content';
import { withBundle } from './bundle';
import { LIMITS } from './limits';

let scratch: Scratch;
beforeEach(async () => void (scratch = await scratchFolder()));
afterEach(() => scratch.remove());

/** A tarball written by hand, since tar itself will not make a bad one. */
function tarball(...entries: (HeaderData & { text?: string })[]): Buffer {
  const blocks = entries.flatMap(({ text = '', ...fields }) => {
    const header = new Header({ type: 'File', mode: 0o644, size: text.length, ...fields });
    header.encode();
    return [header.block!, Buffer.from(text.padEnd(Math.ceil(text.length / 512) * 512, '\0'))];
  });
  return Buffer.concat([...blocks, Buffer.alloc(1024)]);
}

const DATA = { path: 'site/data.ndjson', text: '{}' };
const open = (path: string) => withBundle(path, async (bundle) => bundle);

test.each([
  ['gzipped', gzipSync(tarball(DATA))],
  ['unzipped by a browser', tarball(DATA)],
  [
    'packed on a Mac',
    tarball({ path: 'site/._data.ndjson', text: 'x' }, { path: '__MACOSX/x' }, DATA),
  ],
  ['with no top folder', tarball({ ...DATA, path: './data.ndjson' })],
])('finds the data in a tarball that is %s, and cleans up', async (_name, bytes) => {
  const bundle = await open(await scratch.save('download.bin', bytes));
  expect(bundle.data.toString()).toBe('{}');
  expect(existsSync(bundle.scratch)).toBe(false);
});

test.each<[string, HeaderData, RegExp]>([
  ['a path that climbs out', { path: 'site/../../escaped' }, /outside its folder/],
  ['a Windows path that climbs out', { path: '..\\escaped' }, /outside its folder/],
  ['a symbolic link', { path: 'site/a.png', type: 'SymbolicLink', linkpath: '../..' }, /link/],
  ['a hard link', { path: 'site/a.png', type: 'Link', linkpath: 'site/data.ndjson' }, /link/],
  ['more than the size limit', { path: 'site/big', size: LIMITS.archiveBytes }, /limit is 2048 MB/],
  ['two data files', { path: 'site/more.ndjson' }, /several data files/],
])('refuses a tarball with %s', async (_name, entry, reason) => {
  const file = await scratch.save('site.tar.gz', gzipSync(tarball(DATA, entry)));
  await expect(open(file)).rejects.toThrow(reason);
});

test('refuses an absolute path, and writes nothing there', async () => {
  const path = join(scratch.dir, 'escaped');
  await expect(open(await scratch.save('a.tar', tarball(DATA, { path })))).rejects.toThrow(
    /outside/,
  );
  expect(existsSync(path)).toBe(false);
});

test('refuses a download that was cut short', async () => {
  const whole = tarball(DATA, { path: 'site/files/a', text: 'abcdefgh'.repeat(500) });
  for (const cut of [whole.subarray(0, 2000), gzipSync(whole).subarray(0, -30)]) {
    await expect(open(await scratch.save('cut.tar.gz', cut))).rejects.toThrow(/cannot be unpacked/);
  }
});

test('says what is wrong with anything else that it is given', async () => {
  await expect(open(join(scratch.dir, 'nothing'))).rejects.toThrow(/does not exist/);
  await expect(open(scratch.dir)).rejects.toThrow(/holds no .ndjson/);
  await expect(open(await scratch.save('a.zip', 'PK\x03\x04'))).rejects.toThrow(/Unzip it/);
  const large = await scratch.save('large.ndjson', '');
  await truncate(large, LIMITS.dataBytes + 1);
  await expect(open(large)).rejects.toThrow(/limit is 200 MB/);
});

import { readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderForTest } from '../../../tests/support/dataset';
import { DiskCache } from './disk-cache';

const BLOCK = Buffer.alloc(4096);

it('removes the least recently used file to stay under its cap', async () => {
  const dir = await folderForTest();
  const cache = await DiskCache.open(dir, 2 * BLOCK.length);
  await cache.write('a', BLOCK);
  await cache.write('b', BLOCK);
  await cache.read('a');
  await cache.write('c', BLOCK);
  await cache.write('too large', Buffer.alloc(3 * BLOCK.length));
  expect(await readdir(dir)).toEqual(['a', 'c']);
});

it('counts what an earlier run left, and drops what it had not finished', async () => {
  const dir = await folderForTest();
  for (const name of ['a', 'b', 'c', 'd.part']) await writeFile(join(dir, name), BLOCK);
  const cache = await DiskCache.open(dir, 2 * BLOCK.length);
  const left = await readdir(dir);
  expect(await Promise.all(left.map((name) => cache.read(name)))).toEqual([BLOCK, BLOCK]);
});

it('carries on when its folder is deleted', async () => {
  const dir = await folderForTest();
  const cache = await DiskCache.open(dir, BLOCK.length);
  await cache.write('a', BLOCK);
  await rm(dir, { recursive: true });
  expect(await cache.read('a')).toBeUndefined();
  await cache.write('a', BLOCK);
  expect(await cache.read('a')).toEqual(BLOCK);
});

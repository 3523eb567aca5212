import { join } from 'node:path';
import { afterEach, beforeEach } from 'vitest';
import { importContent, type ImportOptions } from '../../server/content/import/import';
import { png, scratchFolder, type Scratch } from './content';
import { startDataset, type TestDataset } from './dataset';
import { OLD_SITE, wordPressExport, type WrittenItem } from './wordpress';

export const UPLOADS = `${OLD_SITE}/wp-content/uploads`;
export const idOf = (id: number) => `wordpress-old-firm-example-${id}`;

export let scratch: Scratch;
export let dataset: TestDataset;

/** Gives each test of the file a `scratch` folder and a `dataset` of its own. */
export function withEmptyDataset() {
  beforeEach(
    async () => void ([scratch, dataset] = await Promise.all([scratchFolder(), startDataset()])),
  );
  afterEach(() => Promise.all([scratch.remove(), dataset.close()]));
}

export const run = async (items: WrittenItem[], options?: ImportOptions, site?: object) =>
  importContent(
    dataset.client,
    await scratch.save('export.xml', wordPressExport(items, site)),
    options,
  );
export const ask = (query: string) => dataset.client.fetch(query, {}, { perspective: 'raw' });
export const stored = (id: string) => ask(`*[_id == "${id}"][0]`);
export const redirects = async () =>
  Object.fromEntries(
    await ask('*[_type == "redirect"]{"pair": [from, coalesce(document._ref, href)]}.pair'),
  );
export const linksIn = async (id: string) =>
  (await stored(id)).body.flatMap(({ markDefs = [] }) =>
    markDefs.map((link) => link.document?._ref ?? link.href),
  );

export async function uploads() {
  await scratch.save('site/wp-content/uploads/2021/04/stack one.png', await png());
  await scratch.save('site/wp-content/uploads/2021/04/Fees-2021.pdf', '%PDF-1.4 fees');
  await scratch.save('site/wp-content/secret.pdf', '%PDF-1.4 secret');
  return join(scratch.dir, 'site');
}

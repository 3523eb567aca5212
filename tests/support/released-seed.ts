import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import type { SanityClient } from '@sanity/client';

/** What the first release's own seed left in a dataset. */
export async function releasedDocuments() {
  const lines = gunzipSync(await readFile('tests/fixtures/seeded-by-release.ndjson.gz'));
  return lines
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Fills a dataset with those. Its files are still the seed's. */
export async function seedAsReleased(client: SanityClient): Promise<void> {
  const documents = await releasedDocuments();
  await client.mutate(documents.map((create) => ({ create })));
  for (const { _id, originalFilename: filename } of documents.filter(({ sha1hash }) => sha1hash)) {
    const bytes = await readFile(`seed/assets/${filename}`);
    await client.assets.upload(_id.split('-')[0], bytes, { filename });
  }
}

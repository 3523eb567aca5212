import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { SanityClient } from '@sanity/client';

const LEDGER_ID = 'seed.ledger';

/** Seeds a dataset that has never been seeded, in one transaction. Says whether it did. */
export async function seedNewDataset(client: SanityClient, assetsDir: string): Promise<boolean> {
  if (await client.getDocument(LEDGER_ID)) return false;
  const { seedDocuments } = await import('../../seed');

  const uploads = new Map<string, string>();
  async function attach(value: unknown): Promise<void> {
    if (typeof value !== 'object' || value === null) return;
    const holder = value as Record<string, unknown>;
    for (const field of Object.values(holder)) await attach(field);
    if (typeof holder._sanityAsset !== 'string') return;
    const [kind, filename = ''] = holder._sanityAsset.split('@file://./');
    if (!uploads.has(filename)) {
      const body = await readFile(join(assetsDir, filename));
      const asset = await client.assets.upload(kind as 'image' | 'file', body, { filename });
      uploads.set(filename, asset._id);
    }
    holder.asset = { _type: 'reference', _ref: uploads.get(filename) };
    delete holder._sanityAsset;
  }
  const documents = structuredClone(seedDocuments);
  await attach(documents);

  const transaction = client.transaction();
  for (const document of documents) transaction.createIfNotExists(document);
  const seeded = documents.map(({ _id }) => _id);
  await transaction.create({ _id: LEDGER_ID, _type: 'seed.ledger', seeded }).commit();
  return true;
}

import type { SanityClient } from '@sanity/client';
import { draftIdOf, publishedIdOf } from '../../domain/document-ids';
import { assetFields, pointAtAsset, uploadAssets } from './assets';
import { forBulkWork } from './connect';
import type { ContentDocument } from './document';
import { fingerprintOf, seedFiles, seedHashes, slugOf } from './fingerprints';
import { readLedger, recordSeeded, seededVersions, type Versions } from './ledger';
import { silently, type Progress } from './progress';

export interface SeedOptions {
  assetsDir: string;
  /** Resets every seeded document and drops its draft, where a plain seed only adds. */
  replace?: boolean;
  progress?: Progress;
}

/** The ids written, and those left as staff have them. */
export interface Seeded {
  written: string[];
  left: string[];
}

/** Loaded only when needed: converting the Markdown would slow every start. */
export async function loadSeed(): Promise<ContentDocument[]> {
  const { seedDocuments } = await import('../../seed');
  return seedDocuments as ContentDocument[];
}

/** Copies of the documents that point at uploaded assets, in place of files. */
export async function withAssets(
  client: SanityClient,
  seed: ContentDocument[],
  { assetsDir, progress = silently }: SeedOptions,
): Promise<ContentDocument[]> {
  const documents = structuredClone(seed);
  const holders = documents.flatMap(assetFields).map(([fields]) => fields);
  const ids = await uploadAssets(client, seedFiles(seed, assetsDir), progress);
  for (const fields of holders) pointAtAsset(fields, ids.get(String(fields._sanityAsset)) ?? '');
  return documents;
}

/** Leaves out what the dataset has already: under the same id, or at the same address. */
async function absentFrom(
  client: SanityClient,
  seed: ContentDocument[],
): Promise<ContentDocument[]> {
  const ids = seed.flatMap(({ _id }) => [_id, draftIdOf(_id)]);
  const rivals = await client.fetch<ContentDocument[]>(
    '*[_id in $ids || slug.current in $slugs]{_id, _type, slug}',
    { ids, slugs: seed.flatMap((document) => slugOf(document) ?? []) },
  );
  const takes = (rival: ContentDocument, document: ContentDocument): boolean =>
    publishedIdOf(rival._id) === document._id ||
    (rival._type === document._type &&
      Boolean(slugOf(rival)) &&
      slugOf(rival) === slugOf(document));
  return seed.filter((document) => !rivals.some((rival) => takes(rival, document)));
}

/** Adds the documents that this dataset has never been given, all in one transaction. */
export async function seedDataset(
  client: SanityClient,
  seed: ContentDocument[],
  options: SeedOptions,
): Promise<Seeded> {
  const ledger = await readLedger(client);
  const given = seededVersions(options.replace ? undefined : ledger);
  const due = seed.filter(({ _id }) => !given.has(_id));
  const wanted = options.replace ? due : await absentFrom(client, due);

  if (due.length > 0) {
    const transaction = client.transaction();
    for (const document of await withAssets(client, wanted, options)) {
      if (options.replace) transaction.createOrReplace(document).delete(draftIdOf(document._id));
      else transaction.createIfNotExists(document);
    }
    const assets = await seedHashes(wanted, options.assetsDir);
    const versions: Versions = new Map(due.map(({ _id }) => [_id, undefined]));
    for (const document of wanted) versions.set(document._id, fingerprintOf(document, assets));
    await recordSeeded(transaction, ledger, versions).commit({ returnDocuments: false });
  }

  const written = wanted.map(({ _id }) => _id);
  return { written, left: seed.map(({ _id }) => _id).filter((id) => !written.includes(id)) };
}

/** Seeds a dataset that has never been seeded, and says whether it did. Any other costs one read. */
export async function seedNewDataset(client: SanityClient, assetsDir: string): Promise<boolean> {
  if (await readLedger(client)) return false;
  await seedDataset(forBulkWork(client), await loadSeed(), { assetsDir });
  return true;
}

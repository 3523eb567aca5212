import type { SanityClient } from '@sanity/client';
import type { AssetFile } from '../assets';
import { checkDocuments } from '../check/check';
import type { ContentDocument } from '../document';
import { IMPORT_LEDGER, LEDGER_ID, type Ledger } from '../ledger';
import type { Problem } from '../problem';
import { readDataset } from '../read-dataset';
import { createAssetStore } from './asset-store';
import type { Bundle } from './bundle';
import { gatherAssets } from './gather-assets';
import type { Read, Surroundings } from './read';
import { readSource } from './source';

export interface Examined extends Read {
  /** What the seed had given the dataset that the file came from. */
  ledger?: Ledger;
  existing: Map<string, ContentDocument>;
  files: Map<string, AssetFile>;
  library: string[];
  isConverted: boolean;
}

interface Options extends Omit<Surroundings, 'existing' | 'assets'> {
  /** How a broken Studio rule, such as an empty required field, is reported. */
  rules: Problem['level'];
}

/** Checks a whole file, as if it were laid over the dataset. Nothing is written. */
export async function examine(
  client: SanityClient,
  bundle: Bundle,
  { rules, ...options }: Options,
): Promise<Examined> {
  const { progress } = options;
  progress('Reading documents');
  const existing = await readDataset(client);
  const assets = createAssetStore(existing.values());
  const read = await readSource(bundle, { ...options, existing, assets });
  // Only the export of an empty dataset has a reason to be empty.
  if (bundle.form === 'file' && read.entries.length + read.problems.length === 0) {
    read.problems.push({ level: 'error', message: 'It holds no documents.' });
  }
  const entries = read.entries.filter(({ document }) => document._id !== LEDGER_ID);
  const ledger = read.entries.find(({ document }) => document._id === LEDGER_ID)?.document as
    Ledger | undefined;

  const { library, ...gathered } = await gatherAssets(entries, bundle, assets, progress);
  const { files } = assets;

  const all = new Map(existing);
  for (const id of read.superseded ?? []) all.delete(id);
  for (const { document } of entries) all.set(document._id, document);
  for (const [_id, { kind }] of files) all.set(_id, { _id, _type: `sanity.${kind}Asset` });
  const content = entries.filter(({ document }) => document._type !== IMPORT_LEDGER);
  const found = await checkDocuments(content, all, { rules, progress });

  const problems = [...read.problems, ...gathered.problems, ...found];
  return { ...read, entries, ledger, existing, files, library, problems };
}

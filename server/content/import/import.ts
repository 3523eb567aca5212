import { isDeepStrictEqual } from 'node:util';
import type { SanityClient } from '@sanity/client';
import { sanityImport } from '@sanity/import';
import { Refusal } from '../../platform/refusal';
import { uploadAssets, type AssetFile } from '../assets';
import { objectsIn, type ContentDocument, type Fields } from '../document';
import { readLedger, recordSeeded, seededVersions, type Ledger } from '../ledger';
import { errorsIn, type Problem } from '../problem';
import { silently, type Progress } from '../progress';
import { withBundle } from './bundle';
import { examine, type Examined } from './examine';
import { planImport, type IfExists, type Plan } from './plan';
import type { MediaOptions } from './wordpress/media';

export interface ImportOptions extends MediaOptions {
  ifExists?: IfExists;
  dryRun?: boolean;
  /** Tells the whole addresses that are on this site. */
  siteUrl?: string;
  progress?: Progress;
}

/** With an error among its problems, nothing was written. */
export interface ImportResult {
  file: string;
  problems: Problem[];
  plan: Plan;
  newAssets: number;
  moved?: Examined['moved'];
}

const OPERATIONS = {
  refuse: 'create',
  replace: 'createOrReplace',
  keep: 'createIfNotExists',
} as const;

/** The files that are worth uploading, and the references that wait for their ids. */
function assetsFor(
  documents: ContentDocument[],
  { files, library }: Examined,
): { wanted: Map<string, AssetFile>; references: Fields[] } {
  const references = documents
    .flatMap((document) => [...objectsIn(document)])
    .map(([fields]) => fields)
    .filter(({ _ref }) => typeof _ref === 'string' && files.has(_ref));
  const ids = new Set([...library, ...references.map(({ _ref }) => _ref)]);
  return { wanted: new Map([...files].filter(([id]) => ids.has(id))), references };
}

/** A document that came from the file is of the version that the file's ledger gives it. */
async function mergeLedger(
  client: SanityClient,
  arriving: Ledger,
  written: ContentDocument[],
): Promise<void> {
  const ledger = await readLedger(client);
  const known = seededVersions(ledger);
  const ids = new Set(written.map(({ _id }) => _id));
  const news = [...seededVersions(arriving)].filter(([id]) => !known.has(id) || ids.has(id));
  if (news.length > 0) await recordSeeded(client.transaction(), ledger, new Map(news)).commit();
}

async function writeDocuments(
  client: SanityClient,
  documents: ContentDocument[],
  ifExists: IfExists,
  progress: Progress,
): Promise<void> {
  try {
    await sanityImport(documents, {
      client,
      operation: OPERATIONS[ifExists],
      onProgress: ({ step, current, total }) => {
        if (total) progress(`${step}, in batches`, current, total);
      },
    });
  } catch (error) {
    const again = ifExists === 'keep' ? '--missing' : '--replace';
    throw new Refusal(
      `The import failed while writing, so only part of it may be in the dataset. Run it again with ${again}. The cause: ${(error as Error).message}`,
    );
  }
}

/** It comes last, so that running a broken import again finishes it. */
async function settle(
  client: SanityClient,
  { superseded = [], record, existing }: Examined,
): Promise<void> {
  const isKnown = !record || isDeepStrictEqual(existing.get(record._id)?.given, record.given);
  if (isKnown && superseded.length === 0) return;
  const transaction = client.transaction();
  for (const id of superseded) transaction.delete(id);
  if (!isKnown) transaction.createOrReplace(record);
  await transaction.commit({ returnDocuments: false });
}

/** Imports a tarball, a folder or a data file, once all of it has passed the checks. */
export function importContent(
  client: SanityClient,
  path: string,
  { ifExists = 'refuse', dryRun, progress = silently, ...others }: ImportOptions = {},
): Promise<ImportResult> {
  return withBundle(path, async (bundle) => {
    // A dataset may hold unfinished documents, and its export must still import.
    const examined = await examine(client, bundle, {
      rules: 'warning',
      progress,
      ifExists,
      ...others,
    });
    const { plan, ...planned } = planImport(examined, ifExists);
    const problems = [...examined.problems, ...planned.problems];
    const documents = [...plan.added, ...plan.changed].map(({ document }) => document);
    const { wanted, references } = assetsFor(documents, examined);

    if (!dryRun && errorsIn(problems).length === 0) {
      // Assets go first, so that no page ever points at one that has not arrived.
      const ids = await uploadAssets(client, wanted, progress);
      for (const reference of references) reference._ref = ids.get(reference._ref as string);
      if (documents.length > 0) await writeDocuments(client, documents, ifExists, progress);
      if (examined.ledger) await mergeLedger(client, examined.ledger, documents);
      await settle(client, examined);
    }
    return { file: bundle.name, problems, plan, newAssets: wanted.size, moved: examined.moved };
  });
}

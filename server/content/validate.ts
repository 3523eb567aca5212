import type { SanityClient } from '@sanity/client';
import { checkDocuments } from './check/check';
import { withBundle } from './import/bundle';
import { examine } from './import/examine';
import { IMPORT_LEDGER, LEDGER_ID } from './ledger';
import type { Problem } from './problem';
import { silently, type Progress } from './progress';
import { readDataset } from './read-dataset';

export interface Validated {
  /** Absent when the dataset itself was checked. */
  file?: string;
  documents: number;
  problems: Problem[];
}

export async function validateDataset(
  client: SanityClient,
  progress: Progress = silently,
): Promise<Validated> {
  const all = await readDataset(client);
  const entries = [...all.values()]
    .filter(({ _id, _type }) => _id !== LEDGER_ID && _type !== IMPORT_LEDGER)
    .filter(({ _type }) => !/^(sanity|system)\./.test(_type))
    .map((document) => ({ document }));
  const problems = await checkDocuments(entries, all, { rules: 'error', progress });
  return { documents: entries.length, problems };
}

/** The dataset is read only to follow the file's references and to compare its slugs. */
export function validateFile(
  client: SanityClient,
  path: string,
  progress: Progress = silently,
): Promise<Validated> {
  return withBundle(path, async (bundle) => {
    const { entries, problems } = await examine(client, bundle, { rules: 'error', progress });
    return { file: bundle.name, documents: entries.length, problems };
  });
}

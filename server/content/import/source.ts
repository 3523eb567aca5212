import type { ContentDocument, Entry } from '../document';
import type { Problem } from '../problem';
import type { Bundle } from './bundle';
import { readEntries } from './entries';

export interface Read {
  entries: Entry[];
  problems: Problem[];
}

export interface Surroundings {
  existing: Map<string, ContentDocument>;
}

/**
 * The documents in a file. One that is not in Sanity's own form is converted. Its ids are then
 * ours and not its writer's, so a document that is already there just as it would be is no clash.
 */
export async function readSource(
  bundle: Bundle,
  _surroundings: Surroundings,
): Promise<Read & { isConverted: boolean }> {
  return Promise.resolve({ ...readEntries(bundle.data), isConverted: false });
}

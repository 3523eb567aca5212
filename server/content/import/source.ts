import { decode } from '../../platform/decode';
import type { Bundle } from './bundle';
import { readEntries } from './entries';
import type { Read, Surroundings } from './read';
import { isRedirectSheet, readRedirects } from './redirect-sheet';
import { looksLikeXml } from './wordpress/export-file';

/**
 * The documents in a file. One that is not in Sanity's own form is converted. Its ids are then
 * ours and not its writer's, so a document that is already there just as it would be is no clash.
 */
export async function readSource(
  bundle: Bundle,
  surroundings: Surroundings,
): Promise<Read & { isConverted: boolean }> {
  if (looksLikeXml(decode(bundle.data.subarray(0, 65_536)).text)) {
    // Its HTML parser is slow to load.
    const { readWordPress } = await import('./wordpress');
    return { ...(await readWordPress(bundle, surroundings)), isConverted: true };
  }
  if (surroundings.media !== undefined || surroundings.download) {
    const message = "--media and --download are for WordPress's export, and this is not one.";
    return { entries: [], problems: [{ level: 'error', message }], isConverted: false };
  }
  if (isRedirectSheet(bundle)) {
    return { ...(await readRedirects(bundle.data, surroundings)), isConverted: true };
  }
  return { ...readEntries(bundle.data), isConverted: false };
}

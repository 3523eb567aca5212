import { createRequire } from 'node:module';
import iconv from 'iconv-lite';

/** What Windows calls "ANSI" in India. It is the only one of these that is a guess. */
export const WINDOWS_1252 = 'cp1252';

const UNICODE = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32', 'utf-32-le', 'utf-32-be'];
const includeEncodings = ['ascii', ...UNICODE, WINDOWS_1252];

/** The text of a file, however an editor or a shell saved it, and the encoding that it was in. */
export function decode(bytes: Buffer): { text: string; encoding: string } {
  // Its models take megabytes, which a site with no file to read need not hold.
  const { chardet } = createRequire(import.meta.url)('jschardet') as typeof import('jschardet');
  const found = chardet.detect(bytes, {
    includeEncodings,
    compatNames: false,
    maxBytes: Number.MAX_SAFE_INTEGER,
  });
  // The byte order is left to iconv: the detector takes Hindi for Chinese in the other order.
  const encoding = found.encoding?.replace(/-[lb]e$/, '') ?? 'utf-8';
  return { text: iconv.decode(bytes, encoding), encoding };
}

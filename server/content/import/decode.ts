import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import type { Problem } from '../problem';

export interface Decoded {
  text: string;
  problem?: Problem;
}

/** JSON starts with an ASCII character, so its zero bytes give the encoding away even with no mark. */
function wideEncoding(bytes: Buffer): string | undefined {
  const head = bytes.subarray(0, 4).toString('hex');
  if (/^(fffe|..00)0000/.test(head)) return 'utf-32le';
  if (/^0000(feff|00)/.test(head)) return 'utf-32be';
  if (/^(fffe|..00)/.test(head)) return 'utf-16le';
  if (/^(feff|00)/.test(head)) return 'utf-16be';
}

/** The text of a file, however an editor or a shell saved it. */
export function decode(bytes: Buffer): Decoded {
  const wide = wideEncoding(bytes);
  if (wide) return { text: iconv.decode(bytes, wide) };
  if (isUtf8(bytes)) return { text: iconv.decode(bytes, 'utf8') };

  const text = iconv.decode(bytes, 'utf8');
  const line = text.slice(0, text.indexOf('\ufffd')).split('\n').length;
  // Good UTF-8 beside the bad bytes means two encodings in one file, and either guess would garble it.
  if (/[^\p{ASCII}\ufffd]/u.test(bytes.toString('utf8'))) {
    const message = 'This line is not UTF-8, though others are. Save the whole file as UTF-8.';
    return { text, problem: { level: 'error', line, message } };
  }
  const message =
    'The file is not UTF-8, so it was read as Windows-1252 ("ANSI"). Check the accents on this line.';
  return {
    text: iconv.decode(bytes, 'windows-1252'),
    problem: { level: 'warning', line, message },
  };
}

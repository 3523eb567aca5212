import { strToU8, zipSync } from 'fflate';

/** A PDF's opening and closing lines, padded to `size` bytes. */
export function aPdf(size = 2000): Buffer {
  const [start, end] = ['%PDF-1.7\n%\xe2\xe3\xcf\xd3\n%', '\n%%EOF\n'];
  return Buffer.from(start.padEnd(size - end.length, 'x') + end, 'latin1');
}

export function aZip(...names: string[]): Buffer {
  const parts = ['[Content_Types].xml', ...names].map((name) => [name, strToU8('<x/>')]);
  return Buffer.from(zipSync(Object.fromEntries(parts)));
}

/** The container of Office 97 to 2003: a header, then a directory that names the streams. */
export function aCompoundFile(...streams: string[]): Buffer {
  const file = Buffer.alloc(2048);
  file.write('d0cf11e0a1b11ae1', 'hex');
  ['Root Entry', ...streams].forEach((name, index) => {
    file.write(name, 512 + 128 * index, 'utf16le');
  });
  return file;
}

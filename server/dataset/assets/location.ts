import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import type { Received } from './files';
import { DECODING } from './inspect-image';

const GPS_DIRECTORY = 0x8825;
const ENTRY_BYTES = 12;
/** The size of one value of each TIFF type, by the type's number. */
const TYPE_BYTES = [0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8];
/** XMP writes a property as an attribute or as an element. Drones have names of their own. */
const XMP_GPS =
  /\s[\w-]{1,40}:GPS\w*\s*=\s*(?:"[^"<]*"|'[^'<]*')|<([\w-]{1,40}:GPS\w*)>[^<]*<\/\1>/gi;

/** EXIF is laid out as a TIFF file. Its GPS directory is left in place, with nothing in it. */
function emptyGpsDirectory(tiff: Buffer): void {
  const isLittle = tiff.toString('latin1', 0, 2) === 'II';
  const read = (at: number, bytes: number): number =>
    at + bytes > tiff.length ? 0 : tiff[isLittle ? 'readUIntLE' : 'readUIntBE'](at, bytes);
  const entriesOf = (directory: number): number[] =>
    Array.from({ length: read(directory, 2) }, (_, n) => directory + 2 + n * ENTRY_BYTES);
  const erase = (at: number, bytes: number): unknown => tiff.subarray(at, at + bytes).fill(0);

  if (read(2, 2) !== 42) return;
  const pointer = entriesOf(read(4, 4)).find((entry) => read(entry, 2) === GPS_DIRECTORY);
  const directory = pointer && read(pointer + 8, 4);
  if (!directory) return;
  const entries = entriesOf(directory);
  // EXIF defines 32 GPS tags, so a longer list is a wrong pointer into something else.
  if (entries.length > 32) return;
  for (const entry of entries) {
    const bytes = (TYPE_BYTES[read(entry + 2, 2)] ?? 0) * read(entry + 4, 4);
    if (bytes > 4) erase(read(entry + 8, 4), bytes);
  }
  erase(directory, 2 + entries.length * ENTRY_BYTES);
}

function blankXmpGps(xmp: Buffer): void {
  const blanked = xmp.toString('latin1').replace(XMP_GPS, (found) => ' '.repeat(found.length));
  xmp.write(blanked, 'latin1');
}

/** Each chunk of a PNG, from its type to its checksum. */
function* chunksOf(png: Buffer): Generator<Buffer> {
  for (let at = 8; at + 12 <= png.length;) {
    const end = at + 12 + png.readUInt32BE(at);
    if (end <= png.length) yield png.subarray(at + 4, end);
    at = end;
  }
}

/** Compressed XMP cannot be edited where it lies, so it becomes a chunk that readers skip. */
function voidXmp(png: Buffer): void {
  for (const chunk of chunksOf(png)) {
    if (/^[zi]TXtXML:com\.adobe\.xmp/.test(chunk.toString('latin1', 0, 21)))
      chunk.fill(0).write('voId');
  }
}

function mendChecksums(png: Buffer): void {
  for (const chunk of chunksOf(png))
    chunk.writeUInt32BE(crc32(chunk.subarray(0, -4)), chunk.length - 4);
}

/**
 * Erases where a photo was taken, since its original is public. The bytes are overwritten where
 * they lie, so the picture and its rotation stay exactly as they were. Returns the
 * file's SHA-1 afterwards.
 */
export async function eraseLocation(received: Received): Promise<string> {
  const bytes = await readFile(received.path);
  const { format, exif, xmp } = await sharp(bytes, DECODING).metadata();
  const inFile = (part?: Buffer): Buffer => {
    const at = part ? bytes.indexOf(part) : -1;
    return part && at >= 0 ? bytes.subarray(at, at + part.length) : Buffer.alloc(0);
  };
  const sha1 = (): string => createHash('sha1').update(bytes).digest('hex');

  const tiff = exif?.subarray(exif.toString('latin1', 0, 4) === 'Exif' ? 6 : 0);
  emptyGpsDirectory(format === 'tiff' ? bytes : inFile(tiff));
  const plainXmp = inFile(xmp);
  if (plainXmp.length > 0) blankXmpGps(plainXmp);
  else if (format === 'png' && xmp?.toString().match(XMP_GPS)) voidXmp(bytes);
  if (sha1() === received.sha1) return received.sha1;

  if (format === 'png') mendChecksums(bytes);
  await writeFile(received.path, bytes, { flush: true });
  return sha1();
}

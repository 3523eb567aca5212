import { once } from 'node:events';
import { Busboy } from '@fastify/busboy';
import type { ChosenFile, FieldRule } from '../../../domain/forms/form';

const MEGABYTE = 1024 * 1024;

/**
 * Three files of 10 MB, and the text. A browser shows our answer only once it has sent everything,
 * so this much is read even when most of it is dropped.
 */
const MAX_REQUEST_BYTES = 31 * MEGABYTE;

/** Enough for every box on a form to be ticked. */
const LIMITS = { fieldSize: 128 * 1024, parts: 1000, fields: 1000 };

/** The bytes of files that all uploads under way may still take up in memory. */
const SHARED_ROOM = { bytes: 96 * MEGABYTE };

export interface Upload {
  form: URLSearchParams;
  /** By field. A file beyond the number that the form takes has its size, and none of its bytes. */
  files: Record<string, (ChosenFile & { bytes: Buffer })[]>;
  /**
   * `unreadable`: the body was not a form, broke off, or ran past the limit, and the rest is what
   * came first. `busy`: other uploads left no room for the files, and the text is whole.
   */
  fault?: 'unreadable' | 'busy';
}

interface Arriving extends ChosenFile {
  field: string;
  chunks: Buffer[];
}

/** HTML's form encoding escapes these three in a file's name, and not the percent sign itself. */
const unescaped = (fileName = ''): string =>
  fileName.replace(/%(?:22|0D|0A)/g, (escape) => decodeURIComponent(escape));

/**
 * Reads a form with files as it streams in. Remix's own parser throws at an oversized file,
 * and the visitor's text would go with it.
 */
export async function readUpload(
  { body, headers }: Request,
  fileFields: FieldRule[],
  room = SHARED_ROOM,
): Promise<Upload> {
  const form = new URLSearchParams();
  const arriving: Arriving[] = [];
  const maxFiles = Math.max(...fileFields.map((field) => field.maxFiles ?? 1));
  let fault: Upload['fault'];
  let held = 0;

  // A browser sends a file with no name and no bytes when none was chosen.
  const isChosen = ({ name, size }: Arriving): boolean => Boolean(name) || size > 0;

  function letGo(): void {
    for (const file of arriving) file.chunks = [];
    room.bytes += held;
    held = 0;
  }

  function hold(file: Arriving, chunk: Buffer): void {
    if (fault) return;
    if (chunk.length > room.bytes) {
      fault = 'busy';
      return letGo();
    }
    file.chunks.push(chunk);
    room.bytes -= chunk.length;
    held += chunk.length;
  }

  try {
    const type = headers.get('Content-Type') ?? '';
    // One byte over is enough to know that a file is too large.
    const fileSize =
      Math.max(...fileFields.map(({ maxBytes = MAX_REQUEST_BYTES }) => maxBytes)) + 1;
    const limits = { ...LIMITS, fileSize };
    const parser = new Busboy({ headers: { 'content-type': type }, limits });
    const broken = (): void => void (fault = 'unreadable');
    parser.on('field', (field, value) => form.append(field, value));
    parser.on('file', (field, stream, fileName) => {
      stream.on('error', broken);
      if (!fileFields.some(({ name }) => name === field)) return void stream.resume();
      const isWanted = arriving.filter(isChosen).length < maxFiles;
      const file: Arriving = { field, name: unescaped(fileName), size: 0, chunks: [] };
      arriving.push(file);
      stream.on('data', (chunk: Buffer) => {
        file.size += chunk.length;
        if (isWanted) hold(file, chunk);
      });
    });
    parser.on('error', broken).on('partsLimit', broken).on('fieldsLimit', broken);
    const finished = once(parser, 'finish').catch(() => {});

    let size = 0;
    for (const reader = body?.getReader(); reader && size <= MAX_REQUEST_BYTES;) {
      const { value } = await reader.read();
      if (!value) break;
      size += value.length;
      parser.write(value);
    }
    parser.end();
    await finished;
  } catch {
    fault = 'unreadable';
  }

  const files: Upload['files'] = {};
  for (const { field, name, size, chunks } of arriving.filter(isChosen))
    (files[field] ??= []).push({ name, size, bytes: Buffer.concat(chunks) });
  letGo();
  return { form, files, fault };
}

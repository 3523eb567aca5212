import { once } from 'node:events';
import { Busboy } from '@fastify/busboy';
import { MAX_CV_BYTES } from '../../../domain/careers';

/** A browser shows our answer only once it has sent everything, so this much is read and dropped. */
const MAX_REQUEST_BYTES = 30 * 1024 * 1024;

const LIMITS = {
  // One byte over is enough to know that it is too large.
  fileSize: MAX_CV_BYTES + 1,
  fieldSize: 128 * 1024,
  files: 1,
  fields: 16,
  parts: 32,
};

export interface Upload {
  fields: Map<string, string>;
  cv?: { name: string; bytes: Buffer };
  /** The body was not a form, broke off, or ran past the limit. `fields` has what came first. */
  incomplete: boolean;
}

/**
 * Reads the application form as it streams in. Remix's own parser throws at an oversized file,
 * and the applicant's text would go with it.
 */
export async function readUpload({ body, headers }: Request): Promise<Upload> {
  const fields = new Map<string, string>();
  const chunks: Buffer[] = [];
  let name: string | undefined;
  let incomplete = false;

  try {
    const type = headers.get('Content-Type') ?? '';
    const parser = new Busboy({ headers: { 'content-type': type }, limits: LIMITS });
    parser.on('field', (field, value) => fields.set(field, value));
    parser.on('file', (field, file, fileName) => {
      file.on('error', () => (incomplete = true));
      if (field !== 'cv') return void file.resume();
      name = fileName ?? '';
      file.on('data', (chunk: Buffer) => chunks.push(chunk));
    });
    parser.on('error', () => (incomplete = true));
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
    incomplete = true;
  }
  const cv = name === undefined ? undefined : { name, bytes: Buffer.concat(chunks) };
  return { fields, cv, incomplete };
}

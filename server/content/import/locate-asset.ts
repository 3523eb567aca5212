import { randomUUID } from 'node:crypto';
import { realpath, stat, writeFile } from 'node:fs/promises';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { Readable } from 'node:stream';
import type { ReadableStream } from 'node:stream/web';
import type { AssetKind } from '../assets';
import type { Bundle } from './bundle';
import { inMegabytes, LIMITS } from './limits';

/** The host did not answer at all. */
export class Unreachable extends Error {}

function checkSize(kind: AssetKind, bytes: number): void {
  const limit = kind === 'image' ? LIMITS.imageBytes : LIMITS.fileBytes;
  if (bytes > limit) throw new Error(`It is too large: the limit is ${inMegabytes(limit)}.`);
}

export function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function checkInside(folder: string, path: string): void {
  const way = relative(folder, path);
  if (way.split(sep)[0] === '..' || isAbsolute(way)) {
    throw new Error(
      'It is outside the folder that is being imported. Assets become public, so it is not read.',
    );
  }
}

async function localFile(address: string, { folder }: Bundle): Promise<string> {
  // On Windows, file:///C:/photo.jpg leaves a slash before the drive.
  const written = address.replace(/^file:\/\/(\/(?=[a-z]:))?/i, '').replaceAll('\\', '/');
  // A space in a name is written as it is or as %20, and an accent in either of Unicode's forms.
  const names = [written, unescaped(written)].flatMap((name) => [
    name,
    name.normalize('NFC'),
    name.normalize('NFD'),
  ]);
  for (const name of new Set(names)) {
    const path = await realpath(resolve(folder, name)).catch(() => undefined);
    if (!path) continue;
    checkInside(folder, path);
    return path;
  }
  checkInside(folder, resolve(folder, written));
  throw new Error('The file is missing.');
}

async function download(kind: AssetKind, address: string, bundle: Bundle): Promise<string> {
  if (bundle.form === 'archive') {
    throw new Error('It is outside the archive. An archive must hold its own assets.');
  }
  const signal = AbortSignal.timeout(LIMITS.downloadSeconds * 1000);
  const response = await fetch(address, { signal }).catch((error: Error) => {
    const cause = (error.cause as NodeJS.ErrnoException | undefined)?.code ?? error.message;
    throw new Unreachable(`It could not be downloaded (${cause}).`);
  });
  const { ok, body } = response;
  if (!ok || !body) throw new Error(`It could not be downloaded (HTTP ${response.status}).`);
  checkSize(kind, Number(response.headers.get('content-length')));

  async function* withinLimit(): AsyncGenerator<Uint8Array> {
    let bytes = 0;
    for await (const chunk of Readable.fromWeb(body as ReadableStream) as AsyncIterable<Buffer>) {
      checkSize(kind, (bytes += chunk.length));
      yield chunk;
    }
  }
  const path = join(bundle.scratch, randomUUID());
  await writeFile(path, withinLimit());
  return path;
}

/** The file behind an asset's address. Throws an Error that says why there is none. */
export async function locateAsset(
  kind: AssetKind,
  address: string,
  bundle: Bundle,
): Promise<string> {
  const path = /^https?:\/\//i.test(address)
    ? await download(kind, address, bundle)
    : await localFile(address, bundle);
  const found = await stat(path);
  if (!found.isFile()) throw new Error('It is not a file.');
  if (found.size === 0) throw new Error('The file is empty.');
  checkSize(kind, found.size);
  return path;
}

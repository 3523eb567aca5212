import { randomUUID } from 'node:crypto';
import { readFile, realpath, stat, writeFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { Refusal } from '../../../platform/refusal';
import type { AssetKind } from '../../assets';
import { isAssetDocument, isFields, type ContentDocument } from '../../document';
import type { AssetStore } from '../asset-store';
import type { Bundle } from '../bundle';
import { locateAsset, unescaped, Unreachable } from '../locate-asset';

export interface MediaOptions {
  /** A copy of wp-content/uploads. */
  media?: string;
  download?: boolean;
}

/** An asset's id, or why there is none. */
export type Found = { id: string } | { cause: string };

/** `isOriginal` says that the media library has it under this very name. */
export type FindMedia = (kind: AssetKind, url: URL, isOriginal?: boolean) => Promise<Found>;

/** After this many failures in a row, waiting for the rest of a host's files would take hours. */
const MOST_FAILURES = 5;

/** A file's place in the uploads folder. WordPress.com keeps that at the root of a second host. */
export const uploadPath = ({ pathname }: URL): string =>
  unescaped(pathname.replace(/^.*?\/uploads\//, '').replace(/^\/+/, '')).normalize();

/** A post shows a small copy that WordPress made. This site makes its own, from the original. */
function versionsOf(kind: AssetKind, url: URL, isOriginal: boolean): URL[] {
  const original = isOriginal ? url.pathname : url.pathname.replace(/-\d+x\d+(?=\.\w+$)/, '');
  if (kind === 'file') return [url];
  // WordPress.com sizes a picture by its query.
  const bare = /\.(jpe?g|png|gif|webp|avif)$/i.test(original) ? '' : url.search;
  const paths = new Set([original, url.pathname]);
  return [...paths].map((path) => new URL(url.origin + path + bare));
}

/** People copy the folder above it, or the whole site, as often as the folder itself. */
async function uploadsIn(folder: string): Promise<string> {
  for (const below of ['wp-content/uploads', 'uploads', '.']) {
    const path = join(folder, below);
    if ((await stat(path).catch(() => undefined))?.isDirectory()) return realpath(path);
  }
  throw new Refusal(
    `${folder} is not a folder. Give --media a copy of wp-content/uploads, unzipped.`,
  );
}

/** Many sites answer for a missing file with a page that says so. */
async function refuseWebPage(path: string): Promise<void> {
  if (/^\s*<(!doctype html|html)/i.test((await readFile(path)).toString('utf8', 0, 200))) {
    throw new Error('It is a web page, and not the file.');
  }
}

function importedBefore(existing: Iterable<ContentDocument>): Map<string, string> {
  const ids = new Map<string, string>();
  for (const { _id, source } of [...existing].filter(isAssetDocument)) {
    if (isFields(source) && source.name === 'wordpress') ids.set(String(source.id), _id);
  }
  return ids;
}

/** Looks for each file in the folder, then among those of an earlier import, then at its address. */
export async function mediaFinder(
  { media, download }: MediaOptions,
  bundle: Bundle,
  assets: AssetStore,
  existing: Iterable<ContentDocument>,
): Promise<FindMedia> {
  const folder = media === undefined ? undefined : await uploadsIn(media);
  const earlier = importedBefore(existing);
  const failures = new Map<string, number>();

  async function fetched(kind: AssetKind, url: URL): Promise<string> {
    const failed = (): number => failures.get(url.host) ?? 0;
    if (failed() >= MOST_FAILURES) throw new Error(`${url.host} has stopped answering.`);
    try {
      const path = await locateAsset(kind, url.href, { ...bundle, form: 'file' });
      failures.delete(url.host);
      return path;
    } catch (error) {
      if (error instanceof Unreachable) failures.set(url.host, failed() + 1);
      throw error;
    }
  }

  async function pasted({ pathname }: URL): Promise<string> {
    const path = join(bundle.scratch, randomUUID());
    await writeFile(path, Buffer.from(pathname.replace(/^[^,]*,/, ''), 'base64'));
    return assets.take({ kind: 'image', path, filename: 'pasted picture' });
  }

  function waysTo(kind: AssetKind, url: URL, isOriginal: boolean): (() => Promise<string>)[] {
    if (url.protocol === 'data:') return [() => pasted(url)];
    if (!/^https?:$/.test(url.protocol)) return [];
    const versions = versionsOf(kind, url, isOriginal);
    const [original = url] = versions;
    const source = { name: 'wordpress', id: `${kind} ${url.host} ${uploadPath(original)}` };
    const take = async (path: string): Promise<string> => {
      if (kind === 'file') await refuseWebPage(path);
      const filename = posix.basename(uploadPath(original));
      return assets.take({ kind, path, filename, captions: { source } });
    };
    const copied = (version: URL): Promise<string> =>
      locateAsset(kind, `file://./${uploadPath(version)}`, { ...bundle, folder: folder ?? '' });
    const stored = earlier.get(source.id);
    return [
      ...(folder ? versions.map((version) => () => copied(version).then(take)) : []),
      ...(stored ? [() => Promise.resolve(stored)] : []),
      ...(download ? versions.map((version) => () => fetched(kind, version).then(take)) : []),
    ];
  }

  async function find(kind: AssetKind, url: URL, isOriginal: boolean): Promise<Found> {
    let cause =
      folder || download ? 'Its address is not one of a file.' : 'Add --media or --download.';
    for (const way of waysTo(kind, url, isOriginal)) {
      try {
        return { id: await way() };
      } catch (error) {
        // That an original is damaged or too large says more than that its small copy is missing.
        const { message } = error as Error;
        if (!message.includes('missing') || !/large|corrupt|support|empty/.test(cause))
          cause = message;
      }
    }
    return { cause };
  }

  const found = new Map<string, Promise<Found>>();
  return (kind, url, isOriginal = false) => {
    const key = `${kind} ${url.href}`;
    const result = found.get(key) ?? find(kind, url, isOriginal);
    found.set(key, result);
    return result;
  };
}

import { readFile } from 'node:fs/promises';
import type { SanityClient } from '@sanity/client';
import mime from 'mime-types';
import pLimit from 'p-limit';
import { objectsIn, type ContentDocument, type FieldPath, type Fields } from './document';
import type { Progress } from './progress';

const UPLOADS_AT_ONCE = 4;

export type AssetKind = 'image' | 'file';

/** A picture or file on this machine, waiting to be uploaded. */
export interface AssetFile {
  kind: AssetKind;
  path: string;
  filename: string;
  /** What is noted about it, such as the title that staff typed, or where it came from. */
  captions?: Fields;
}

/** The objects that point at a file in Sanity's import format, through `_sanityAsset`. */
export function assetFields(document: ContentDocument): [Fields, FieldPath][] {
  return [...objectsIn(document)].filter(([fields]) => '_sanityAsset' in fields);
}

/** Splits image@file://./photo.jpg into its kind and its address. */
export function parseAssetField(value: unknown): { kind: AssetKind; address: string } | undefined {
  const [, kind, address] = (typeof value === 'string' && /^(image|file)@(.+)$/.exec(value)) || [];
  return address ? { kind: kind as AssetKind, address } : undefined;
}

export function pointAtAsset(fields: Fields, assetId: string): void {
  delete fields._sanityAsset;
  fields.asset = { _type: 'reference', _ref: assetId };
}

/** Uploads the files, and gives each one's asset id under the same key. */
export async function uploadAssets(
  client: SanityClient,
  files: Map<string, AssetFile>,
  progress: Progress,
): Promise<Map<string, string>> {
  const ids = new Map<string, string>();
  const limit = pLimit(UPLOADS_AT_ONCE);

  async function upload([key, { kind, path, filename, captions = {} }]: [string, AssetFile]) {
    const contentType = (kind === 'file' && mime.lookup(filename)) || undefined;
    const options = { filename, contentType, timeout: client.config().timeout };
    const { _id } = await client.assets.upload(kind, await readFile(path), options);
    if (Object.keys(captions).length > 0) await client.patch(_id).set(captions).commit();
    ids.set(key, _id);
    progress('Uploading assets', ids.size, files.size);
  }

  try {
    await Promise.all([...files].map((file) => limit(upload, file)));
  } finally {
    limit.clearQueue();
  }
  return ids;
}

import type { DatasetDocument } from './documents';

export interface Project {
  projectId: string;
  dataset: string;
}

/** What an asset's id, its address and its file name each spell out. */
export interface Asset {
  kind: 'image' | 'file';
  id: string;
  /** `<sha1>-<w>x<h>.<extension>` for an image, `<sha1>.<extension>` for a file. */
  name: string;
  sha1: string;
  extension: string;
}

export interface ImageAsset extends Asset {
  width: number;
  height: number;
}

const ID = /^(?:image-([0-9a-f]{40})-(\d+)x(\d+)|file-([0-9a-f]{40}))-([a-z0-9]+)$/;

export function assetWithId(id: string): Asset | ImageAsset | undefined {
  const [, imageHash, width, height, fileHash, extension] = ID.exec(id) ?? [];
  const sha1 = imageHash ?? fileHash;
  if (!sha1 || !extension) return undefined;
  if (fileHash) return { kind: 'file', id, sha1, extension, name: `${sha1}.${extension}` };
  const name = `${sha1}-${width}x${height}.${extension}`;
  return { kind: 'image', id, sha1, extension, name, width: Number(width), height: Number(height) };
}

export function assetAt(folder: string, name: string): Asset | ImageAsset | undefined {
  const asset = assetWithId(`${folder.slice(0, -1)}-${name.replace('.', '-')}`);
  return asset?.name === name ? asset : undefined;
}

export function assetPath({ kind, name }: Asset, { projectId, dataset }: Project): string {
  return `${kind}s/${projectId}/${dataset}/${name}`;
}

/** An asset's `url` is worked out on each read, so it cannot outlive a change of address. */
export function withAssetUrl(
  document: DatasetDocument,
  base: string,
  project: Project,
): DatasetDocument {
  const asset = document._type.startsWith('sanity.') && assetWithId(document._id);
  return asset ? { ...document, url: `${base}/${assetPath(asset, project)}` } : document;
}

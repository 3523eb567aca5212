import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { inspectImage } from '../../dataset/assets/inspect-image';
import type { AssetFile } from '../assets';
import { isAssetDocument, type ContentDocument } from '../document';

/** The pictures and files of an import, each once, and none that the dataset has. */
export interface AssetStore {
  /** Those that the dataset lacks, under the stand-in ids that documents point at meanwhile. */
  files: Map<string, AssetFile>;
  /** Checks a file, and gives its id in the dataset or its stand-in. */
  take(file: AssetFile): Promise<string>;
}

export function createAssetStore(existing: Iterable<ContentDocument>): AssetStore {
  const stored = new Map<string, string>();
  for (const { _id, sha1hash } of [...existing].filter(isAssetDocument)) {
    stored.set(`${_id.split('-')[0]}-${String(sha1hash)}`, _id);
  }
  const files = new Map<string, AssetFile>();
  return {
    files,
    async take(file) {
      const hash = createHash('sha1').update(await readFile(file.path));
      const standIn = `${file.kind}-${hash.digest('hex')}`;
      const storedId = stored.get(standIn);
      if (storedId) return storedId;
      if (file.kind === 'image') await inspectImage(file.path);
      files.set(standIn, file);
      return standIn;
    },
  };
}

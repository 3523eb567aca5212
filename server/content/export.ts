import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { SanityClient } from '@sanity/client';
import { exportDataset } from '@sanity/export';
import { Refusal } from '../refusal';
import { silently, type Progress } from './progress';

const COUNT_ASSETS = 'count(*[_type in ["sanity.imageAsset", "sanity.fileAsset"]])';

export interface Exported {
  documents: number;
  assets: number;
}

/** Saves the dataset as Sanity's tarball. The file appears only once it is whole. */
export async function exportContent(
  client: SanityClient,
  file: string,
  progress: Progress = silently,
): Promise<Exported> {
  const partial = `${file}.${process.pid}.partial`;
  const assetsBefore = await client.fetch<number>(COUNT_ASSETS);
  await mkdir(dirname(file), { recursive: true });
  await writeFile(partial, '');
  try {
    const { documentCount, assetCount } = await exportDataset({
      client,
      dataset: client.config().dataset ?? '',
      outputPath: partial,
      maxRetries: 2,
      maxAssetRetries: 3,
      // These unlock the preview of drafts, and an export gets passed around.
      filterDocument: ({ _type }) => !_type.startsWith('sanity.previewUrl'),
      onProgress: ({ step, current, total }) =>
        progress(step.replace(/\.+$/, ''), current, typeof total === 'number' ? total : undefined),
    }).catch((error: unknown) => {
      throw new Refusal(`The export failed, and nothing was saved: ${(error as Error).message}`);
    });

    // The library names an asset that it cannot download, and then reports success without it.
    if (assetCount < assetsBefore) {
      throw new Refusal(
        `${assetsBefore - assetCount} of ${assetsBefore} assets could not be downloaded, so nothing was saved. Upload them again or delete them.`,
      );
    }
    await rename(partial, file);
    return { documents: documentCount, assets: assetCount };
  } finally {
    await rm(partial, { force: true });
  }
}

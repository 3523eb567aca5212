import { basename, dirname } from 'node:path';
import type { Request, Response } from 'express';
import mime from 'mime-types';
import { notFound } from '../api-error';
import { checkProject, searchOf } from '../http/caller';
import type { Services } from '../services';
import { chooseRendition, wantsRendition } from './choose-rendition';
import { readImageOptions } from './image-options';
import { assetAt } from '../asset-names';
import { renditionName } from './renditions';

const FOR_EVER = 'public, max-age=31536000, immutable';

/** Types that a browser shows without running anything. Any other is sent as a download. */
const INERT =
  /^(image\/(jpeg|png|gif|webp|avif|tiff)|(video|audio)\/[\w.-]+|text\/(plain|vtt)|application\/pdf)$/;
const SVG = 'image/svg+xml';

const NO_SCRIPT =
  "default-src 'none'; img-src 'self' data:; media-src 'self'; object-src 'self'; style-src 'unsafe-inline'";
const SANDBOX =
  "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; sandbox";

/** The only public part of the dataset. */
export async function serveAsset(req: Request, res: Response, services: Services): Promise<void> {
  const { folder = '', name = '' } = req.params;
  checkProject(req.params, services.project);
  const asset = assetAt(folder, name);
  const document = asset && services.store.views.raw.get(asset.id);
  if (!asset || !document) throw notFound('There is no such asset.');

  const search = searchOf(req);
  const describe = (extension: string, cacheControl: string): void => {
    // The type follows the address: the document's own `mimeType` can be edited.
    const type = mime.lookup(extension === 'pjpg' ? 'jpg' : extension) || '';
    const isShown = INERT.test(type) || type === SVG;
    if (search.has('dl') || !isShown) {
      const { originalFilename } = document;
      const original = typeof originalFilename === 'string' ? originalFilename : name;
      res.attachment(search.get('dl') || original);
    }
    res.set({
      'Content-Type': isShown ? type : 'application/octet-stream',
      // A sandbox would stop the browser's own PDF and video viewers.
      'Content-Security-Policy': INERT.test(type) ? NO_SCRIPT : SANDBOX,
      'Cross-Origin-Resource-Policy': 'cross-origin',
      'Cache-Control': cacheControl,
    });
  };

  if ('width' in asset) {
    const options = readImageOptions(search);
    if (wantsRendition(asset, options)) {
      if (options.auto) res.vary('Accept');
      const { recipe, bytes, isInterim } = await chooseRendition(
        req,
        services.renditions,
        { asset, document },
        options,
      );
      describe(recipe.format, isInterim ? `${FOR_EVER}, s-maxage=60` : FOR_EVER);
      res.set('ETag', `"${renditionName(asset, recipe)}"`).send(bytes);
      return;
    }
  }

  describe(asset.extension, FOR_EVER);
  res.set('ETag', `"${asset.sha1}"`);
  await sendFile(res, services.files.pathOf(asset));
}

/** Express answers Range and conditional requests. */
function sendFile(res: Response, path: string): Promise<void> {
  // With a root, a data folder that lies under a dot folder is not taken for a hidden file.
  const options = { root: dirname(path), cacheControl: false, lastModified: false };
  return new Promise((resolve, reject) => {
    res.sendFile(basename(path), options, (error?: NodeJS.ErrnoException) => {
      if (!error) resolve();
      else reject(error.code === 'ENOENT' ? notFound("This asset's file is missing.") : error);
    });
  });
}

import { createImageUrlBuilder } from '@sanity/image-url';
import type { RequestHandler } from 'express';
import { LRUCache } from 'lru-cache';
import { isOwnLogo } from '../../domain/firm/logo';
import { SECOND } from '../../domain/time/clock';
import type { Connection } from '../content/connect';
import { logoQuery } from '../content/settings-queries';
import { inPictureProcess } from '../platform/picture-process';
import type { Site } from '../site';
import { isRead } from './page-cache/public-request';
import type { drawShareImage, fitShareImage } from './share-image/draw';
import type { drawIcons, Icons } from './share-image/icons';

const PATIENCE = 20 * SECOND;
const ICON_PATHS = ['/favicon.ico', '/favicon.svg', '/apple-touch-icon.png'];

/** A picture of the dataset within a square, as a PNG. A CDN that will not draw an SVG sends that. */
async function download({ client }: Connection, src: string, side: number): Promise<Buffer> {
  const url = new URL(src, client.config().apiHost);
  const fit = url.pathname.endsWith('.svg') ? 'clip' : 'max';
  url.searchParams.delete('auto');
  for (const [name, value] of Object.entries({ w: side, h: side, fit, fm: 'png' }))
    url.searchParams.set(name, String(value));
  const response = await fetch(url, { signal: AbortSignal.timeout(PATIENCE) });
  if (!response.ok) throw new Error(`The picture was answered with ${response.status}.`);
  return Buffer.from(await response.arrayBuffer());
}

/** The two kinds of picture that WhatsApp and LinkedIn are given. Each is a small JPEG. */
export interface ShareImages {
  draw: typeof drawShareImage;
  /** From a picture that staff chose, by its `src`. */
  from(src: string): Promise<Buffer>;
}

export function shareImages(connection: Connection): ShareImages {
  const fit = inPictureProcess<typeof fitShareImage>('fitShareImage');
  return {
    draw: inPictureProcess<typeof drawShareImage>('drawShareImage'),
    from: async (src) => fit(await download(connection, src, 1200)),
  };
}

/** Answers for the icons in `public/` once the firm has a logo of its own. */
export function firmIcons({ content, connection }: Site): RequestHandler {
  const draw = inPictureProcess<typeof drawIcons>('drawIcons');
  const drawn = new LRUCache<string, Icons>({
    max: 2,
    fetchMethod: async (src) => draw(await download(connection, src, 1200)),
  });

  async function ownIcons(): Promise<Icons | undefined> {
    const logo = await content.fetch(logoQuery);
    if (!logo?.asset?._ref || !isOwnLogo(logo.asset._ref)) return undefined;
    const source = {
      asset: logo.asset,
      crop: { left: 0, right: 0, top: 0, bottom: 0, ...logo.crop },
    };
    return drawn.fetch(createImageUrlBuilder(content.assets).image(source).url());
  }

  return (req, res, next) => {
    if (!isRead(req) || !ICON_PATHS.includes(req.path)) return next();
    const extension = req.path.slice(-3) as keyof Icons;
    ownIcons().then(
      (icons) => {
        if (!icons) return next();
        const bytes = Buffer.from(icons[extension]);
        res.set('Cache-Control', 'public, max-age=3600').type(extension).send(bytes);
      },
      (error: unknown) => {
        req.log.warn({ err: error }, 'The icons could not be made from the logo');
        next();
      },
    );
  };
}

import { LRUCache } from 'lru-cache';
import type { Connection } from './connect';

/** A heavier picture would hold up the text after it, and weigh on wide screens, which do not use it. */
const MAX_BYTES = 48 * 1024;
/** Only the first page to show a picture waits, as its visitor would have waited for the picture. */
const PATIENCE_MS = 3000;
const RETRY_AFTER_MS = 60_000;

export interface InlinePicture {
  type: string;
  address: string;
}

/** A picture's address names its bytes, so a publish leaves these as they are. */
const pictures = new LRUCache<string, Promise<InlinePicture | undefined>>({ max: 100 });

async function download(url: URL): Promise<InlinePicture | undefined> {
  const response = await fetch(url, {
    headers: { Accept: 'image/avif,image/webp' },
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const bytes = Buffer.from(await response.arrayBuffer());
  if (!response.ok) throw new Error(`The picture was answered with ${response.status}.`);
  const type = response.headers.get('Content-Type') ?? '';
  if (bytes.length > MAX_BYTES || !/^image\/(avif|webp)$/.test(type)) return undefined;
  return { type, address: `data:${type};base64,${bytes.toString('base64')}` };
}

/** Fetches a picture to be written into a page. A page is whole without it, so it never fails. */
export function inlinePicture(
  { client, embedded }: Pick<Connection, 'client' | 'embedded'>,
  src: string,
): Promise<InlinePicture | undefined> {
  const url = new URL(src, client.config().apiHost);
  // Left to choose, the embedded dataset sends WebP while it makes the AVIF. An SVG is sent as it is.
  if (embedded && !url.pathname.endsWith('.svg')) {
    url.searchParams.delete('auto');
    url.searchParams.set('fm', 'avif');
  }
  const known = pictures.get(url.href);
  if (known) return known;

  const picture = download(url).catch(() => {
    pictures.set(url.href, Promise.resolve(undefined), { ttl: RETRY_AFTER_MS });
    return undefined;
  });
  pictures.set(url.href, picture);
  return picture;
}

import { createHash } from 'node:crypto';
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzipSync } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import Negotiator from 'negotiator';
import { countedAs, type Counted } from '../../../domain/leads/counting';

type Encoding = 'br' | 'gzip' | 'identity';

/** A finished answer in each encoding, with its headers laid out for `writeHead`. */
export interface StoredPage {
  status: number;
  /** Whether its route allowed it to be kept, here and by browsers. */
  isPublic: boolean;
  /** Whether it is a 404 that would come out the same again. */
  isMissing: boolean;
  counted?: Counted;
  etag: string;
  bytes: number;
  forms: Record<Encoding, { headers: string[]; body: Buffer }>;
}

const COMPRESSIBLE = /^text\/|[/+](json|xml)\b/;
/** Higher levels save a hundredth and take longer, which the first visitor would wait for. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };
/** At most, for a page. */
const GZIP_OVER_BROTLI = 1.25;

/** `common` holds the headers that the server gives every answer. */
export async function storePage(
  response: Response,
  common: OutgoingHttpHeaders,
): Promise<StoredPage> {
  const plain = Buffer.from(await response.arrayBuffer());
  const { status } = response;
  const caching = response.headers.get('Cache-Control') ?? '';
  const isPublic = status === 200 && /\bpublic\b/.test(caching);
  const isMissing = status === 404 && !/\bno-store\b/.test(caching);
  const etag = `W/"${createHash('sha1').update(plain).digest('base64url')}"`;

  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(common)) {
    if (name !== 'x-request-id' && !headers.has(name)) headers.set(name, String(value));
  }
  headers.set('Vary', 'Accept-Encoding');
  if (isPublic) headers.set('ETag', etag);
  else headers.set('Cache-Control', 'no-store');

  const form = (body: Buffer, ...more: string[]) => ({
    headers: [...[...headers].flat(), 'content-length', String(body.length), ...more],
    body,
  });
  const identity = form(plain);
  let forms = { identity, br: identity, gzip: identity };
  let bytes = plain.length + identity.headers.join('').length;
  if (plain.length > 0 && COMPRESSIBLE.test(headers.get('Content-Type') ?? '')) {
    // zlib hands back a slice of a larger buffer; a copy holds only what is counted below.
    const encoded = (body: Buffer, name: string) =>
      form(Buffer.from(body), 'content-encoding', name);
    const br = encoded(await promisify(brotliCompress)(plain, BROTLI), 'br');
    let gzip: typeof br | undefined;
    forms = {
      identity,
      br,
      // Every browser takes brotli over HTTPS, so this is made only if something asks for it.
      get gzip() {
        return (gzip ??= encoded(gzipSync(plain), 'gzip'));
      },
    };
    bytes += Math.ceil((1 + GZIP_OVER_BROTLI) * (br.body.length + br.headers.join('').length));
  }
  const counted = countedAs(status, headers.get('Content-Type'), plain);
  return { status, isPublic, isMissing, counted, etag, bytes, forms };
}

/** Browsers send only a handful of different Accept-Encoding lines, so each is parsed once. */
const encodings = new LRUCache<string, Encoding>({
  max: 50,
  memoMethod(accepted) {
    const negotiator = new Negotiator({ headers: { 'accept-encoding': accepted } });
    return (['br', 'gzip'] as const).find((name) => negotiator.encoding([name])) ?? 'identity';
  },
});

export function sendPage(page: StoredPage, req: IncomingMessage, res: ServerResponse): void {
  const { headers, body } = page.forms[encodings.memo(req.headers['accept-encoding'] ?? '')];
  if (page.isPublic && req.headers['if-none-match']?.includes(page.etag)) {
    res.writeHead(304, headers).end();
  } else {
    res.writeHead(page.status, headers).end(body);
  }
}

import type { Request, RequestHandler } from 'express';
import type { AddressBook, Followed } from '../../domain/addresses/address-book';
import { comparablePair, comparablePath, isKeptForSite } from '../../domain/addresses/redirects';
import { readAddresses, type KnownAddresses } from '../content/addresses';
import type { Site } from '../site';
import type { Directory } from './directory';
import { hasStrayParameter } from './page-cache/cache-key';
import { isPublicPath, isRead } from './page-cache/public-request';
import { truePath } from './true-address';

/** Browsers keep a bare 301 for ever, and staff may yet put a page back at this address. */
const CACHING = 'no-store';

interface Asking {
  asked: string;
  siteUrl: string;
  log: Site['log'];
}

function locationOf(end: Followed, book: AddressBook, asking: Asking): string | undefined {
  const { asked, siteUrl, log } = asking;
  // The Studio refuses a loop, but a script is not checked.
  if (end === 'loop') log.warn(`The redirect from ${asked.split('?')[0]} leads round in a circle`);
  if (typeof end === 'string') return undefined;

  const to = new URL(end.to, siteUrl);
  if (!book.isOwn(end.to) || to.pathname.startsWith('//')) return to.href;
  const given = /\?([^#]*)/.exec(asked)?.[1]?.split('&') ?? [];
  to.search ||= given.filter((pair) => !end.matched.includes(comparablePair(pair))).join('&');
  return to.pathname + to.search + to.hash;
}

/** The 301 for an address at which a route has found no page, if a redirect leads anywhere from it. */
export async function redirectForRoute(
  { url }: globalThis.Request,
  { site, siteUrl }: { site: Site; siteUrl: string },
  { preview, log }: Request,
): Promise<Response | undefined> {
  const book = await (preview ? readAddresses(preview, siteUrl) : site.addresses.read());
  const { pathname, search } = new URL(url);
  const asked = pathname + search;
  const to = locationOf(book.follow(asked, false), book, { asked, siteUrl, log });
  if (!to) return undefined;
  return new Response(null, { status: 301, headers: { Location: to, 'Cache-Control': CACHING } });
}

/** Whether the page that is kept for an address must not be sent unasked, as for `/?p=123`. */
export function mayRedirectByQuery(url: string, addresses: KnownAddresses): boolean {
  return hasStrayParameter(url) && addresses.inHand()?.follow(url, true) !== 'nowhere';
}

/**
 * Follows a redirect without a render, and before the address is tidied, so that it takes one step.
 * What it leaves, a route that finds no page asks about again.
 */
export function redirects(
  { addresses }: Site,
  siteUrl: string,
  directory: Directory,
): RequestHandler {
  async function locate(req: Request): Promise<string | undefined> {
    const { originalUrl: asked, log } = req;
    const [path = ''] = asked.split('?');
    if (!isRead(req) || !isPublicPath(asked) || isKeptForSite(comparablePath(path))) return;
    const isFile = /^\/assets\//i.test(path);
    // Reading the addresses costs a query after each publish, which a page should not wait for.
    const isOdd =
      isFile || hasStrayParameter(asked) || path !== truePath(path) || path.includes('%');
    // A page may still be in the cache while the dataset fails.
    const book = isOdd ? await addresses.read().catch(() => {}) : addresses.inHand();
    if (!book) return;

    const mayHavePage =
      !isFile && (Boolean(req.preview) || book.hasPage(path) || (await directory.hasRoute(path)));
    if (mayHavePage && !hasStrayParameter(asked)) return;
    return locationOf(book.follow(asked, mayHavePage), book, { asked, siteUrl, log });
  }

  return (req, res, next) => {
    locate(req)
      .then((to) =>
        to ? res.status(301).set({ Location: to, 'Cache-Control': CACHING }).end() : next(),
      )
      .catch(next);
  };
}

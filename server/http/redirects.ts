import type { Request, RequestHandler } from 'express';
import { redirectHeaders } from '../../domain/addresses/location';
import { comparablePath, isKeptForSite } from '../../domain/addresses/redirects';
import type { KnownAddresses } from '../content/addresses';
import type { Site } from '../site';
import type { Directory } from './directory';
import { hasStrayParameter } from './page-cache/cache-key';
import { isPublicPath, isRead } from './page-cache/public-request';
import { truePath } from './true-address';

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
  async function locate(req: Request): Promise<Record<string, string> | undefined> {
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
    return redirectHeaders(book, { asked, hasPage: mayHavePage, siteUrl, log });
  }

  return (req, res, next) => {
    locate(req)
      .then((headers) => (headers ? res.status(301).set(headers).end() : next()))
      .catch(next);
  };
}

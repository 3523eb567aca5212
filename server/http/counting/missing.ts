import type { IncomingMessage, ServerResponse } from 'node:http';
import { keptPath, missingAddress } from '../../../domain/addresses/missing';
import { siteOf } from '../../../domain/leads/arrival';
import type { MissingAddresses } from '../../records/visits';
import { hasStrayParameter } from '../page-cache/cache-key';
import { isVisitor, opensPage } from './counter';

/**
 * Notes the addresses at which visitors find nothing, whichever part of the server tells them so.
 * Call it after the page cache has had its turn, and before Express rewrites the address.
 */
export function watchForMissing(
  missing: Pick<MissingAddresses, 'count'>,
  siteUrl: string,
): (req: IncomingMessage, res: ServerResponse) => void {
  const ownSite = siteOf(siteUrl);
  // Many probes borrow a browser's name, and few all the headers that it sends.
  const marks = ['accept-language', ...(siteUrl.startsWith('https:') ? ['sec-fetch-mode'] : [])];

  function linkedFrom({ headers: { referer = '', host } }: IncomingMessage): string {
    const site = siteOf(referer);
    const isOwn = site && [ownSite, siteOf(`http://${host}`)].includes(site);
    return isOwn ? (keptPath(referer) ?? '') : site;
  }

  function note(url: string, req: IncomingMessage): void {
    const { headers } = req;
    const isBrowser = opensPage(req) && marks.every((name) => headers[name]);
    if (!isBrowser || !isVisitor(headers) || headers['cache-control'] === 'max-age=0') return;
    const address = missingAddress(url);
    if (!address) return;
    const from = linkedFrom(req);
    // A probe often names what it asks for as the page that it came from.
    if (from === '/' || from !== keptPath(url)) missing.count(address, from);
  }

  return (req, res) => {
    const { url = '/' } = req;
    // WordPress's `/?p=123` gets the home page, which is not what its visitor came for.
    const isMissed = () =>
      res.statusCode === 404 ||
      (res.statusCode === 200 && url.startsWith('/?') && hasStrayParameter(url));
    if (!res.headersSent) res.once('finish', () => isMissed() && note(url, req));
    else if (isMissed()) note(url, req);
  };
}

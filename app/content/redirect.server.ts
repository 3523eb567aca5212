import { redirect, type LoaderFunctionArgs } from '@remix-run/node';
import { ADDRESSED_TYPES } from '../../domain/addresses/addresses';
import { followRedirects, redirectFrom } from '../../domain/addresses/redirects';
import { PUBLIC_CACHE } from './headers';
import { addressedQuery, redirectsQuery } from './redirect-queries';

/** The 301 for an address that has no page, if it has a redirect that leads somewhere. */
export async function findRedirect({
  request,
  context: { content, log, siteUrl },
}: Pick<LoaderFunctionArgs, 'context' | 'request'>): Promise<Response | undefined> {
  const { pathname, search } = new URL(request.url);
  const redirects = await content.fetch(redirectsQuery);
  if (!redirectFrom(pathname, redirects)) return undefined;

  const pages = await content.fetch(addressedQuery, { types: ADDRESSED_TYPES });
  const end = followRedirects(pathname, { redirects, pages, siteUrl });
  // The Studio refuses a loop, but an import is not checked.
  if (end === 'loop') log.warn(`The redirect from ${pathname} leads round in a circle`);
  if (typeof end === 'string') return undefined;

  const to = new URL(end.to, siteUrl);
  const isOwn = to.origin === siteUrl && !to.pathname.startsWith('//');
  if (isOwn && !to.search) to.search = search;
  // Browsers keep a bare 301 for ever, and staff may yet put a page back at this address.
  const headers = { 'Cache-Control': PUBLIC_CACHE };
  return redirect(isOwn ? to.pathname + to.search + to.hash : to.href, { status: 301, headers });
}

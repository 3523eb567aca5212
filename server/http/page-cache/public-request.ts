import type { IncomingMessage } from 'node:http';
import { hasOurCookie } from '../../platform/cookies';

/** Paths whose answer depends on who asks. */
const PERSONAL_PATH = /^\/(api|cms|preview|staff|studio)(?:[/?.]|$)/i;
const TRACKING =
  /^(utm_\w+|gclid|gclsrc|gad_\w+|[gw]braid|dclid|srsltid|fbclid|igsh|igshid|msclkid|twclid|li_fat_id|mc_[ce]id|_gl?|_ga)$/i;

/** Whether every visitor who asked for this address would get the same answer. */
export function isPublicRead({ method, url = '', headers }: IncomingMessage): boolean {
  return (
    (method === 'GET' || method === 'HEAD') &&
    url.startsWith('/') &&
    !PERSONAL_PATH.test(url) &&
    !hasOurCookie(headers.cookie)
  );
}

/** The path and query without tracking parameters, which would only split the cache. */
export function cacheKey(url: string): string {
  const queryAt = url.indexOf('?');
  if (queryAt < 0) return url;
  const path = url.slice(0, queryAt);
  const kept = url
    .slice(queryAt + 1)
    .split('&')
    .filter((pair) => pair && !TRACKING.test(pair.split('=', 1)[0] ?? ''));
  return kept.length > 0 ? `${path}?${kept.join('&')}` : path;
}

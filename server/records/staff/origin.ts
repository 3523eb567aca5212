import type { IncomingMessage } from 'node:http';
import type { RequestHeaders } from '.';

/**
 * Whether a write or a socket may act on the sender's cookie: it must not have been started by a
 * page of another origin. SameSite alone would still trust other ports and subdomains.
 */
export function isOwnOrigin(headers: Pick<Headers, 'get'>, siteUrl?: string): boolean {
  const startedBy = headers.get('sec-fetch-site');
  if (startedBy && startedBy !== 'same-origin' && startedBy !== 'none') return false;

  const origin = headers.get('origin');
  // Browsers always name an origin on these requests; a script with none has no cookie to borrow.
  if (origin === null || origin === siteUrl) return true;
  // A browser hides its own origin under a strict referrer policy, but still vouches for it.
  if (origin === 'null') return startedBy === 'same-origin';
  return URL.canParse(origin) && new URL(origin).host === headers.get('host');
}

export function headersOf({ headers }: IncomingMessage): RequestHeaders {
  return { get: (name) => headers[name]?.toString() ?? null };
}

// The answer that sends a visitor on from an old address.

import type { AddressBook } from './address-book';
import { comparablePair } from './redirects';

export interface Asking {
  /** The path and query. */
  asked: string;
  hasPage: boolean;
  siteUrl: string;
  log: { warn(message: string): void };
}

/** The headers of the 301 for an address, if a redirect leads anywhere from it. */
export function redirectHeaders(
  book: AddressBook,
  { asked, hasPage, siteUrl, log }: Asking,
): Record<string, string> | undefined {
  const end = book.follow(asked, hasPage);
  // The Studio refuses a loop, but a script is not checked.
  if (end === 'loop') log.warn(`The redirect from ${asked.split('?')[0]} leads round in a circle`);
  if (typeof end === 'string') return undefined;

  const to = new URL(end.to, siteUrl);
  const isHere = book.isOwn(end.to) && !to.pathname.startsWith('//');
  const given = /\?([^#]*)/.exec(asked)?.[1]?.split('&') ?? [];
  const carried = given.filter((pair) => !end.matched.includes(comparablePair(pair)));
  if (isHere) to.search ||= carried.join('&');
  return {
    Location: isHere ? to.pathname + to.search + to.hash : to.href,
    // Browsers keep a bare 301 for ever, and staff may yet put a page back at this address.
    'Cache-Control': 'no-store',
  };
}

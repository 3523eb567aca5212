// Old addresses: how their spellings are compared, and the ids of the redirects from them.

import { hashOf } from '../hash';
import { addressOf, type Addressed } from './addresses';
import { PROGRAM_ROOTS } from './paths';

/** Without a scheme, `ermc.in/x` starts with a host, but `old.page.html` and `index.php/x` do not. */
const HOSTS = [
  /^https?:\/\/([^/?#]*)/i,
  /^(www\.[^/?#]+)/i,
  /^((?:[a-z\d-]+\.)+(?!(?:php\d?|aspx?|jsp|s?html?|cfm|cgi|do|pl)\/)[a-z]{2,}(?::\d+)?)(?=\/)/i,
  /^((?:[a-z\d-]+\.)+(?:com|in|net|org))(?=[?#]|$)/i,
];

/** What adverts, mailings and shared links add to an address. None of it chooses a page. */
const TAG =
  '(?:(?:utm|gad)_[^=&#]*|(?:g|d|fb|ms|tw|y)cli?k?id|[gw]braid|gclsrc|srsltid|igshid|mc_[ce]id|_ga|_gl)';
const TRACKING = new RegExp(`^${TAG}$`);
const ONLY_TRACKING = new RegExp(`^[^?]*(?:\\?(?:${TAG}(?:=[^&]*)?(?:&|$))*)?$`);

/** An address as it was typed or pasted, in its parts. `host` is in small letters, without `www.`. */
export function partsOf(typed: string): { host?: string; path: string; query: string } {
  const address = typed.replace(/\p{Cf}/gu, '').trim();
  const [start = '', host] = HOSTS.map((form) => form.exec(address)).find(Boolean) ?? [];
  const [, path = '', query = ''] = /^([^?#]*)\??([^#]*)/.exec(address.slice(start.length)) ?? [];
  return { host: host?.toLowerCase().replace(/^www\./, ''), path, query };
}

/** One character's escapes: in UTF-8, or else the single byte of an older site's Latin-1. */
const ESCAPES =
  /%[cd][\da-f]%[89ab][\da-f]|%e[\da-f](?:%[89ab][\da-f]){2}|%f[0-4](?:%[89ab][\da-f]){3}|%[\da-f]{2}/gi;

function unescaped(escapes: string): string {
  try {
    return decodeURIComponent(escapes);
  } catch {
    return escapes.length === 3 ? String.fromCharCode(parseInt(escapes.slice(1), 16)) : escapes;
  }
}

/** Text in one spelling, with only what `reserved` matches left as an escape. */
function plain(text: string, reserved: RegExp): string {
  return (
    text
      // A link that has been through a mailer or a spreadsheet is often escaped twice.
      .replace(/%(?:25)+(?=[\da-f]{2})/gi, '%')
      .replace(ESCAPES, unescaped)
      .replace(/[\p{Cf}\p{Cc}]/gu, '')
      .toLowerCase()
      .normalize()
      .trim()
      .replace(reserved, (character) => encodeURIComponent(character).toLowerCase())
  );
}

/** The form in which paths are compared, from a request or from whatever staff typed or pasted. */
export function comparablePath(typed: string): string {
  const segments = plain(partsOf(typed).path, /[?#]/g).split(/[/\\]/);
  const named = segments.map((segment) => segment.trim()).filter(Boolean);
  return `/${named.join('/')}`;
}

/** The form in which one `name=value` of a query is compared. */
export function comparablePair(pair: string): string {
  const [name = '', ...value] = pair.replaceAll('+', ' ').split('=');
  // An escaped plus counts as a space too, or its comparable form would change when read again.
  const spelt = (text: string) => plain(text, /[&#=]/g).replaceAll('+', ' ').trim();
  return [spelt(name), spelt(value.join('='))].join('=').replace(/=$/, '');
}

function matters(pair: string): boolean {
  const [name] = pair.split('=', 1);
  return Boolean(name && !TRACKING.test(name));
}

/** The parameters of an address that could choose a page: comparable, in order, and each once. */
export function comparableQuery(typed: string): string[] {
  // Every visitor from an advert comes this way, even to a page that is in the cache.
  if (ONLY_TRACKING.test(typed)) return [];
  const written = partsOf(typed).query.split(/&(?:amp;)?/);
  const pairs = written.map(comparablePair).filter(matters);
  return [...new Set(pairs)].sort();
}

/** The path and the query that matters, in the one spelling that all spellings of them share. */
export function comparableAddress(typed: string): string {
  const query = comparableQuery(typed).join('&');
  return comparablePath(typed) + (query && `?${query}`);
}

/** The id for a new redirect from an old address, so that making it twice leaves one. */
export function redirectId(typed: string): string {
  const address = comparableAddress(typed);
  const words = address.slice(0, 80).match(/[a-z\d]+/g) ?? [];
  return ['redirect', ...words, hashOf(address)].join('-');
}

/** Old sites kept files under /assets too, so a redirect may start at any that this site lacks. */
export function isKeptForSite(path: string): boolean {
  const [, root = ''] = path.split('/');
  return root !== 'assets' && PROGRAM_ROOTS.includes(root);
}

/** Checks an old address by itself. */
export function checkOldAddress(typed: string | undefined): true | string {
  if (!typed) return true;
  const address = comparableAddress(typed);
  if (address === '/') return 'The home page cannot be redirected.';
  const path = comparablePath(typed);
  if (address === '/*') {
    return 'That would hide every missing page. Start with a folder, as in /blog/*.';
  }
  if (address.replace(/\/\*$/, '').includes('*')) {
    return 'A * can stand only at the very end and after a slash, as in /blog/*.';
  }
  return !isKeptForSite(path) || `${path} is kept for the site itself.`;
}

type Published = Addressed & { _id: string };

export type MoveMutation =
  | { delete: { id: string } }
  | { createOrReplace: { _id: string; _type: 'redirect'; from: string; document: object } };

/** One id for each old address, so that recording a move twice leaves one redirect. */
export function movedId(path: string): string {
  return `redirect${path.replace(/[^a-z0-9-]/gi, '_')}`.slice(0, 128);
}

/**
 * What keeps a document's old address working once `after` is published over `before`. The
 * redirect names the document rather than its new address, so further moves make no chain.
 */
export function moveMutations(
  before: Published | null | undefined,
  after: Addressed | null | undefined,
): MoveMutation[] {
  const from = addressOf(before);
  const to = addressOf(after);
  if (!to || from === to) return [];
  const retaken = { delete: { id: movedId(to) } };
  return [retaken, ...leavingMutations(before)];
}

/**
 * What remembers the address of a document that is leaving it. While the document is unpublished
 * the redirect leads nowhere, and it goes if the document comes back to the same address.
 */
export function leavingMutations(before: Published | null | undefined): MoveMutation[] {
  const from = addressOf(before);
  if (!before || !from) return [];
  const document = { _type: 'reference', _ref: before._id, _weak: true };
  return [{ createOrReplace: { _id: movedId(from), _type: 'redirect', from, document } }];
}

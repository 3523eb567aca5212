import { addressOf, type Addressed } from './addresses';
import { safeHref } from './links';
import { PROGRAM_ROOTS } from './paths';

export interface Redirect {
  from?: string | null;
  /** The page that it leads to, wherever that is now. It comes before `href`. */
  document?: Addressed | null;
  href?: string | null;
}

export interface RedirectMap {
  redirects: Redirect[];
  /** Every published document with an address. A page always wins over a redirect. */
  pages: Addressed[];
  /** The site's origin, to tell a full address that leads back to it. */
  siteUrl?: string;
}

function decoded(path: string): string {
  try {
    return decodeURI(path);
  } catch {
    return path;
  }
}

/** The form in which paths are compared, from a request or from whatever staff typed or pasted. */
export function comparablePath(typed: string): string {
  const path = typed
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/^(?:https?:\/\/|www\.)[^/?#]*/i, '')
    .replace(/[?#].*/s, '');
  return `/${decoded(path).normalize().toLowerCase().split('/').filter(Boolean).join('/')}`;
}

/** One whose page is not published lies idle, and stands in the way of no other. */
const isIdle = ({ document, href }: Redirect): boolean => !document && !href;

export function redirectFrom(path: string, redirects: Redirect[]): Redirect | undefined {
  const wanted = comparablePath(path);
  return redirects.find(
    (redirect) =>
      typeof redirect.from === 'string' &&
      comparablePath(redirect.from) === wanted &&
      !isIdle(redirect),
  );
}

/** Where a path that has no page ends up, with a chain followed to its end. */
export function followRedirects(
  path: string,
  { redirects, pages, siteUrl }: RedirectMap,
): { to: string } | 'nowhere' | 'loop' {
  const live = new Set(pages.map(addressOf));
  const passed = new Set<string>();
  let to: string | undefined;

  for (let at = comparablePath(path); ; at = comparablePath(to)) {
    if (passed.has(at)) return 'loop';
    const redirect = to && live.has(at) ? undefined : redirectFrom(at, redirects);
    if (!redirect) return to ? { to } : 'nowhere';
    passed.add(at);

    const next = addressOf(redirect.document) ?? safeHref(redirect.href);
    if (!next || !/^(\/|https?:)/.test(next)) return 'nowhere';
    to = next;
    if (!to.startsWith('/') && new URL(to).origin !== siteUrl) return { to };
  }
}

/** Checks an old address by itself. */
export function checkOldAddress(typed: string | undefined): true | string {
  if (!typed) return true;
  if (typed.includes('?')) return 'Leave out the ? and what follows it.';
  const path = comparablePath(typed);
  if (path === '/') return 'The home page cannot be redirected.';
  return (
    !PROGRAM_ROOTS.includes(path.split('/')[1] ?? '') || `${path} is kept for the site itself.`
  );
}

/** Checks a redirect against the others. */
export function checkAmongOthers(redirect: Redirect, others: RedirectMap): true | string {
  if (!redirect.from || isIdle(redirect)) return true;
  const from = comparablePath(redirect.from);
  if (redirectFrom(from, others.redirects)) return `Another redirect already starts at ${from}.`;
  const redirects = [redirect, ...others.redirects];
  return (
    followRedirects(from, { ...others, redirects }) !== 'loop' ||
    'This would send visitors round in a circle. Choose another place to lead to.'
  );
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

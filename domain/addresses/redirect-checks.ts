// What staff are told about a redirect, by its form in the Studio and by a spreadsheet's preview.

import { STEP_PATHS, type AddressBook, type Redirect } from './address-book';
import { safeHref } from './links';
import {
  comparableAddress,
  comparablePath,
  comparableQuery,
  isKeptForSite,
  partsOf,
} from './redirects';

/** `services.html` has the form of a site's name, and would be taken for one. */
const FILE_NAME = /^[^/:?#]+\.(?:s?html?|php|aspx?|jsp|xml|pdf|docx?|xlsx?|jpe?g|png)(?:[/?#]|$)/i;

/** Whether a destination was meant as a path, and lacks only its first slash. */
export function lacksSlash(href: string): boolean {
  const typed = href.trim();
  return FILE_NAME.test(typed) || (/^[\p{L}\d][^:@]*$/u.test(typed) && !safeHref(typed));
}

/** Checks a typed destination by itself. */
export function checkDestination(href: string, from = ''): true | string {
  if (lacksSlash(href)) return `Start a path with a slash, as in /${href.trim()}.`;
  const to = safeHref(href) ?? '';
  if (!/^(\/|https?:)/.test(to)) {
    return 'Use a path such as /contact, or an address that starts with https://.';
  }
  return (
    !to.endsWith('/*') ||
    comparableAddress(from).endsWith('/*') ||
    'This can end in /* only if the old address does.'
  );
}

/** Checks a redirect against the others, in place of the one with its id. */
export function checkAmongOthers(redirect: Redirect, book: AddressBook): true | string {
  const { _id, from } = redirect;
  if (!from || !book.destinationOf(redirect)) return true;
  if (book.startingAt(from).some((other) => other._id !== _id && book.destinationOf(other))) {
    return `Another redirect already starts at ${comparableAddress(from)}.`;
  }
  return checkNoLoop(redirect, book);
}

export function checkNoLoop(redirect: Redirect, book: AddressBook): true | string {
  const from = redirect.from ?? '';
  const takeBack = book.put(redirect);
  const end = book.follow(from, comparableQuery(from).length > 0 && book.hasPage(from));
  takeBack();
  return (
    end !== 'loop' || 'This would send visitors round in a circle. Choose another place to lead to.'
  );
}

export function warnIfTaken(from: string, book: AddressBook): true | string {
  return (
    !book.hasPage(from) ||
    comparableQuery(from).length > 0 ||
    'A page is published at this address. The redirect starts to work once that page is gone.'
  );
}

/** A path's last part, whole and then less each letter. Two that are one slip apart share one. */
function slipsOf(path: string): string[] {
  const name = path.replace(/^.*\/|\.\w+$/g, '').slice(0, 100);
  const shorter = [...name].map((_, place) => name.slice(0, place) + name.slice(place + 1));
  return [name, ...(name.length > 3 ? shorter : [])].filter(Boolean);
}

const pagesBySlip = new WeakMap<AddressBook, Map<string, string>>();

/** The page whose name is that of a path, or one slip from it. */
export function nearestPage(path: string, book: AddressBook): string | undefined {
  let known = pagesBySlip.get(book);
  if (!known) {
    // The shortest path is written last, and so is the one that is kept.
    const pages = [...book.pages()]
      .filter((page) => !STEP_PATHS.includes(page))
      .sort((a, b) => b.length - a.length);
    known = new Map(pages.flatMap((page) => slipsOf(page).map((slip) => [slip, page] as const)));
    pagesBySlip.set(book, known);
  }
  return slipsOf(path)
    .map((slip) => known.get(slip))
    .find(Boolean);
}

/** Says so if a typed destination is on this site, or on the old one, and has nothing to show. */
export function warnIfMissing(href: string, from: string, book: AddressBook): true | string {
  const to = checkDestination(href, from) === true && safeHref(href);
  if (!to) return true;
  const path = comparablePath(to);
  if (!book.isOwn(to)) {
    const { host } = partsOf(to);
    return (
      host !== partsOf(from).host ||
      `This leads back to the old site, ${host}. For a page of this site, give only its path, as in ${path}.`
    );
  }
  if (to.endsWith('/*')) {
    const folder = path.slice(0, -1);
    const holdsPages = [...book.pages()].some((page) => `${page}/`.startsWith(folder));
    return holdsPages || book.startingAt(to).length > 0 || `No page is published under ${folder}.`;
  }
  if (isKeptForSite(path) || book.hasPage(to)) return true;
  if (book.follow(to) !== 'nowhere') return true;
  const nearest = nearestPage(path, book);
  const hint = nearest ? ` Did you mean ${nearest}?` : '';
  return `No page is published at ${path}, so visitors would find nothing there.${hint}`;
}

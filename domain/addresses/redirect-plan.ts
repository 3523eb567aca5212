// What each row of a spreadsheet would do to the redirects that there are.

import type { AddressBook, Redirect } from './address-book';
import { MAX_LINK_LENGTH, safeHref } from './links';
import {
  checkDestination,
  checkNoLoop,
  lacksSlash,
  warnIfMissing,
  warnIfTaken,
} from './redirect-checks';
import type { SheetRow } from './redirect-sheet';
import { checkOldAddress, comparableAddress, comparablePath, partsOf } from './redirects';

export interface PlannedRow extends Omit<SheetRow, 'fault'> {
  /** `kept` would be `replace`, if that were allowed. */
  outcome: 'add' | 'replace' | 'kept' | 'same' | 'needless' | 'unusable';
  /** The redirect that there will be, unless the row is left out. */
  redirect?: Redirect;
  /** Why it is left out, or what it replaces. */
  note?: string;
  /** What the redirect's own form would warn of. */
  caution?: string;
}

export interface RedirectDocument {
  _id: string;
  _type: 'redirect';
  from: string;
  document?: { _type: 'reference'; _ref: string; _weak: true };
  href?: string;
}

export function redirectDocument({ _id, from, documentId, href }: Redirect): RedirectDocument {
  const to = documentId
    ? ({ document: { _type: 'reference', _ref: documentId, _weak: true } } as const)
    : { href: href ?? '' };
  return { _id, _type: 'redirect', from: from ?? '', ...to };
}

/** An address as it was written, less its site and the place on its page. */
function withoutHost(typed: string): string {
  const { path, query } = partsOf(typed);
  return `/${path.replace(/^\/+/, '')}${query && `?${query}`}`;
}

/** A row's destination, as a path wherever it is on this site or the old one. */
function destinationIn(
  to: string,
  book: AddressBook,
  old: Record<'hosts' | 'addresses', Set<unknown>>,
): string {
  const { host } = partsOf(to);
  const isHere = host
    ? old.hosts.has(host) || book.isOwn(to)
    : // A word such as "none" is no path.
      to.startsWith('/') ||
      (lacksSlash(to) &&
        (book.hasPage(to) || old.addresses.has(comparableAddress(to)) || /[./]\w{3}/.test(to)));
  if (!isHere || to.startsWith('//')) return to;
  const path = withoutHost(to) + (/#.+/s.exec(to)?.[0] ?? '');
  return book.hasPage(path) ? comparablePath(path) + path.replace(/^[^?#]*/, '') : path;
}

function faultIn(from: string, to: string): string | undefined {
  if (Math.max(from.length, to.length) > MAX_LINK_LENGTH) {
    return `An address is longer than ${MAX_LINK_LENGTH} characters.`;
  }
  return [checkOldAddress(from), checkDestination(to, from)].find((found) => found !== true);
}

/** Puts a sound row's redirect in the book, unless it is there or would make a loop. */
function place(row: SheetRow, book: AddressBook, mayReplace: boolean): PlannedRow {
  const { from, to } = row;
  const stored = book.startingAt(from);
  const before = stored.find((each) => book.destinationOf(each)) ?? stored[0];
  const led = before && book.destinationOf(before);
  if (before && led === safeHref(to)) return { ...row, outcome: 'same', redirect: before };
  const today = `Today it leads to ${led ?? 'nothing'}.`;
  if (before && !mayReplace) return { ...row, outcome: 'kept', redirect: before, note: today };

  const documentId = /[?#]/.test(to) || !to.startsWith('/') ? undefined : book.documentAt(to)?._id;
  const _id = before?._id ?? book.freeId(from);
  const redirect = {
    _id,
    from: before?.from ?? from,
    ...(documentId ? { documentId } : { href: to }),
  };
  const note = checkNoLoop(redirect, book);
  if (note !== true) return { ...row, outcome: 'unusable', note };
  book.put(redirect);
  return before
    ? { ...row, outcome: 'replace', redirect, note: today }
    : { ...row, outcome: 'add', redirect };
}

/** Plans every row, and leaves the book as it would be afterwards. */
export function planRedirects(
  rows: SheetRow[],
  book: AddressBook,
  { mayReplace = true }: { mayReplace?: boolean } = {},
): PlannedRow[] {
  const old = {
    hosts: new Set(rows.map(({ from }) => partsOf(from).host)),
    addresses: new Set(rows.map(({ from }) => comparableAddress(from))),
  };
  const firsts = new Map<string, SheetRow>();
  const looping = new Set<PlannedRow>();

  function plan({ fault, ...written }: SheetRow): PlannedRow {
    if (fault) return { ...written, outcome: 'unusable', note: fault };
    const [from, to] = [withoutHost(written.from), destinationIn(written.to, book, old)];
    const row = { row: written.row, from, to };
    const address = comparableAddress(from);
    if (to.startsWith('/') && address === comparableAddress(to)) {
      return book.hasPage(to)
        ? { ...row, outcome: 'needless', note: 'The page has kept its address.' }
        : {
            ...row,
            outcome: 'unusable',
            note: 'The address is unchanged, and has no page here yet.',
          };
    }
    const note = faultIn(from, to);
    if (note) return { ...row, outcome: 'unusable', note };
    const first = firsts.get(address);
    if (first?.to === to)
      return { ...row, outcome: 'needless', note: `Row ${first.row} says the same.` };
    if (first) {
      const clash = `Row ${first.row} has this old address too, and leads to ${first.to}.`;
      return { ...row, outcome: 'unusable', note: clash };
    }
    firsts.set(address, row);
    const placed = place(row, book, mayReplace);
    if (!placed.redirect) looping.add(placed);
    return placed;
  }

  return (
    rows
      .map(plan)
      // A later row may have changed the redirect that closed its loop.
      .map((each) =>
        looping.has(each)
          ? place({ row: each.row, from: each.from, to: each.to }, book, mayReplace)
          : each,
      )
      .map((each) => {
        if (!each.redirect || each.outcome === 'kept') return each;
        const found = [warnIfTaken(each.from, book), warnIfMissing(each.to, each.from, book)];
        return { ...each, caution: found.find((one) => one !== true) };
      })
  );
}

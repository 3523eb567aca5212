import type { AppLoadContext } from '@remix-run/node';
import type { AddressBook } from '../../../domain/addresses/address-book';
import { missingAddress, REDIRECT_TEMPLATE, wordsIn } from '../../../domain/addresses/missing';
import { nearestPage } from '../../../domain/addresses/redirect-checks';
import { comparablePath } from '../../../domain/addresses/redirects';
import { FEATURE_PATHS } from '../../../domain/features';
import { SECOND } from '../../../domain/time/clock';
import type { Day } from '../../../domain/time/days';
import { searchSite } from '~/features/search/site-index.server';
import { ifAnswered } from '../patience.server';

const SHOWN = 50;
/** By fewer letters the search finds something, but only by chance. */
const SHORTEST_NAME = 3;
/** So many letters of a word are enough: `treatments` is in `Effluent treatment`. */
const STEM = 5;
const PATIENCE = 6 * SECOND;

interface Suggestion {
  path: string;
  /** The checker and its like are no documents, and have none. */
  title?: string;
}

export interface Missing {
  address: string;
  visits: number;
  lastDay: Day;
  linkedFrom: string;
  suggestion?: Suggestion;
  /** Opens a new redirect from it. */
  studioHref: string;
}

export interface MissingData {
  addresses: Missing[];
  /** How many there are, of which `addresses` holds the most visited. */
  total: number;
  dismissed: number;
  showsDismissed: boolean;
  /** Without the dataset nothing is suggested, and some may have been mended. */
  isChecked: boolean;
}

export type MissingAnswer =
  { done: string; address: string; next?: 'try' | 'undo' } | { problem: string };

/** Where a visitor to the address now ends up, if anywhere. */
function endOf(address: string, book: AddressBook): string | undefined {
  const end = book.follow(address);
  if (typeof end !== 'string') return end.to;
  const path = comparablePath(address);
  return path !== '/' && book.hasPage(path) ? path : undefined;
}

/** The page that has the same name or nearly, or else the search's best that is named by all its words. */
async function suggest(
  context: AppLoadContext,
  book: AddressBook,
  address: string,
): Promise<Suggestion | undefined> {
  const words = wordsIn(address);
  const isHome = /^\/(?:index|default|home)(?:\.\w+)?$/.test(address);
  if (isHome) return { path: '/', title: 'Home' };
  const name = words.join('-');
  if (name.length < SHORTEST_NAME) return undefined;
  const path = nearestPage(/^(?:blog|news)$/.test(name) ? FEATURE_PATHS.insights : name, book);
  if (path) return { path, title: book.documentAt(path)?.title ?? undefined };

  const { results } = await searchSite(context, words.join(' '));
  const isNamed = (name: string): boolean =>
    words.every((word) => name.includes(word.slice(0, STEM)));
  // An old site's `products` were never the checker's `Coir products`.
  const pages = results.filter(({ path }) => !path.startsWith(`${FEATURE_PATHS.checker}/`));
  const best = pages.find(
    ({ title, path }) => isNamed(`${title} ${path}`.toLowerCase()) && book.hasPage(path),
  );
  return best && { path: best.path, title: best.title };
}

function studioHref(from: string, book?: AddressBook): string {
  // With an id, a second press opens the draft that the first began.
  const id = book ? `id=${book.freeId(from)};` : '';
  const payload = Buffer.from(JSON.stringify({ from })).toString('base64url');
  return `/studio/intent/create/${id}type=redirect;template=${REDIRECT_TEMPLATE}/${payload}`;
}

export async function loadMissing(
  context: AppLoadContext,
  showsDismissed: boolean,
): Promise<MissingData> {
  const [rows, book] = await Promise.all([
    context.missing.list(),
    ifAnswered(context.addresses(), PATIENCE),
  ]);
  const mended = new Set<string>();
  for (const { address } of rows) {
    await context.giveWay();
    if (book && endOf(address, book)) mended.add(address);
  }
  // It only frees their places, so a full disk need not keep the list from opening.
  await context.missing.forget([...mended]).catch(() => {});

  const open = rows.filter(({ address }) => !mended.has(address));
  const listed = open.filter(({ dismissed }) => Boolean(dismissed) === showsDismissed);
  const shown = listed.slice(0, SHOWN);
  const suggestions =
    book && !showsDismissed
      ? await ifAnswered(
          Promise.all(shown.map(({ address }) => suggest(context, book, address))),
          PATIENCE,
        )
      : [];
  return {
    addresses: shown.map(({ address, visits, last_day, linked_from }, at) => ({
      address,
      visits,
      lastDay: last_day,
      linkedFrom: linked_from,
      suggestion: suggestions?.[at],
      studioHref: studioHref(address, book),
    })),
    total: listed.length,
    dismissed: open.filter(({ dismissed }) => dismissed).length,
    showsDismissed,
    isChecked: Boolean(book && suggestions),
  };
}

const NOT_WRITTEN = {
  forbidden:
    'No redirect was made: the site may not write to Sanity. Choose the page in the Studio, or have SANITY_API_TOKEN given Editor rights.',
  unconfirmed:
    'The redirect was not confirmed, so it may not have been made. Try again in a moment.',
};

async function makeRedirect(
  context: AppLoadContext,
  address: string,
  to: string,
): Promise<MissingAnswer> {
  const book = await ifAnswered(context.addresses(), PATIENCE);
  if (!book) return { problem: 'No redirect was made, as the pages cannot be read just now.' };
  const end = endOf(address, book);
  if (end) {
    const state = end === comparablePath(address) ? 'has a page now' : `already leads to ${end}`;
    return { address, done: `${address} ${state}, so nothing was changed.`, next: 'try' };
  }
  if (!book.hasPage(to)) return { problem: `No redirect was made: ${to} is no longer published.` };

  const written = await context.addRedirect({
    _id: book.freeId(address),
    from: address,
    documentId: book.documentAt(to)?._id,
    href: to,
  });
  return written === 'written'
    ? {
        address,
        done: `${address} now leads to ${to === '/' ? 'the home page' : to}.`,
        next: 'try',
      }
    : { problem: NOT_WRITTEN[written] };
}

export async function changeMissing(
  context: AppLoadContext,
  field: (name: string) => string,
): Promise<MissingAnswer> {
  const [address, intent] = [field('address'), field('intent')];
  if (missingAddress(address) !== address) return { problem: 'That is not a missing address.' };
  if (intent === 'redirect') return makeRedirect(context, address, field('to'));

  const isDismissed = intent === 'dismiss';
  if (!(await context.missing.setDismissed(address, isDismissed))) {
    return { address, done: `${address} had already left the list.` };
  }
  return isDismissed
    ? { address, done: `${address} is dismissed. Visitors still find no page there.`, next: 'undo' }
    : { address, done: `${address} is back in the list.` };
}

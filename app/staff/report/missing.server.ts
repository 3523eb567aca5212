import type { AppLoadContext } from '@remix-run/node';
import { ADDRESSED_TYPES, addressOf } from '../../../domain/addresses/addresses';
import { missingAddress, REDIRECT_TEMPLATE, wordsIn } from '../../../domain/addresses/missing';
import { comparablePath, redirectId } from '../../../domain/addresses/redirects';
import { SECOND } from '../../../domain/time/clock';
import type { Day } from '../../../domain/time/days';
import { searchSite } from '~/features/search/site-index.server';
import { ifAnswered } from '../patience.server';
import { destinationsQuery } from './report-queries';

const SHOWN = 50;
const PATIENCE = 6 * SECOND;

interface Suggestion {
  path: string;
  title: string;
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

/** What is published now. */
async function survey(context: AppLoadContext) {
  const [book, pages] = await Promise.all([
    context.addresses.read(),
    context.content.fetch(destinationsQuery, { types: ADDRESSED_TYPES }),
  ]);
  const documents = new Map(pages.map((page) => [addressOf(page), page]));

  /** Where a visitor to the address now ends up, if anywhere. */
  function endOf(address: string): string | undefined {
    const end = book.follow(address);
    if (typeof end !== 'string') return end.to;
    const path = comparablePath(address);
    return path !== '/' && book.hasPage(path) ? path : undefined;
  }
  return { documents, hasPage: (path: string) => book.hasPage(path), endOf };
}

type Survey = Awaited<ReturnType<typeof survey>>;

/** The page that has the same name, or else the best that the search finds by all of its words. */
async function suggest(
  context: AppLoadContext,
  { documents, hasPage }: Survey,
  address: string,
): Promise<Suggestion | undefined> {
  const words = wordsIn(address);
  const isHome = /^\/(?:index|default|home)(?:\.\w+)?$/.test(address);
  if (isHome) return { path: '/', title: 'Home' };
  if (words.length === 0) return undefined;

  const { results } = await searchSite(context, words.join(' '));
  const whole = results.filter(({ missing }) => missing.length === 0);
  const namesakes = [...documents].flatMap(([path, { title }]) =>
    path?.endsWith(`/${words.join('-')}`) && title ? { path, title } : [],
  );
  const best = [...namesakes, ...whole].find(({ path }) => hasPage(path));
  return best && { path: best.path, title: best.title };
}

function studioHref(from: string): string {
  const intent = `id=${redirectId(from)};type=redirect;template=${REDIRECT_TEMPLATE}`;
  const payload = Buffer.from(JSON.stringify({ from })).toString('base64url');
  return `/studio/intent/create/${intent}/${payload}`;
}

export async function loadMissing(
  context: AppLoadContext,
  showsDismissed: boolean,
): Promise<MissingData> {
  const [rows, site] = await Promise.all([
    context.missing.list(),
    ifAnswered(survey(context), PATIENCE),
  ]);
  const mended = new Set<string>();
  for (const { address } of rows) {
    await context.giveWay();
    if (site?.endOf(address)) mended.add(address);
  }
  // It only frees their places, so a full disk need not keep the list from opening.
  await context.missing.forget([...mended]).catch(() => {});

  const open = rows.filter(({ address }) => !mended.has(address));
  const listed = open.filter(({ dismissed }) => Boolean(dismissed) === showsDismissed);
  const shown = listed.slice(0, SHOWN);
  const suggestions =
    site && !showsDismissed
      ? await ifAnswered(
          Promise.all(shown.map(({ address }) => suggest(context, site, address))),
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
      studioHref: studioHref(address),
    })),
    total: listed.length,
    dismissed: open.filter(({ dismissed }) => dismissed).length,
    showsDismissed,
    isChecked: Boolean(site && suggestions),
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
  const site = await ifAnswered(survey(context), PATIENCE);
  if (!site) return { problem: 'No redirect was made, as the pages cannot be read just now.' };
  const end = site.endOf(address);
  if (end) {
    const state = end === comparablePath(address) ? 'has a page now' : `already leads to ${end}`;
    return { address, done: `${address} ${state}, so nothing was changed.`, next: 'try' };
  }
  if (!site.hasPage(to)) return { problem: `No redirect was made: ${to} is no longer published.` };

  const id = site.documents.get(to)?._id;
  const written = await context.addRedirect(address, id ? { id } : { href: to });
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

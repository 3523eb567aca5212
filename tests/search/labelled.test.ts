import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { findTrades } from '../../app/features/compliance/trades/finder';
import { tradesQuery } from '../../app/features/compliance/law/queries';
import { boardPath, tradePath } from '../../domain/addresses/paths';
import { readTrade, type Trade } from '../../domain/compliance/trades';
import { startSite, type RunningSite } from '../support/site';

/** A model-labelled query. */
interface Labelled {
  in: 'search' | 'finder';
  typed: string;
  /** Any one is right: a path, a sector's id for its trade, a state's code, or `nothing`. */
  right: string;
}

const QUERIES: Labelled[] = parse(readFileSync(new URL('queries.csv', import.meta.url)), {
  columns: true,
});

/** Never change a name, a synonym or a weight for the sake of one of these. */
const isHeldOut = (_: Labelled, at: number): boolean => at % 3 === 2;

let site: RunningSite;
let trades: Trade[];
/** The page of each sector's id and each state's code. */
let pages: Map<string, string>;

beforeAll(async () => {
  site = await startSite();
  trades = (await site.client.fetch(tradesQuery)).flatMap((stored) => readTrade(stored) ?? []);
  const boards = await site.client.fetch<{ state: string; slug: string }[]>(
    '*[_type == "board"]{state, "slug": slug.current}',
  );
  pages = new Map([
    ...trades.flatMap(({ slug, sectors }) =>
      sectors.map(({ id }) => [id, tradePath(slug)] as const),
    ),
    ...boards.map(({ state, slug }) => [state, boardPath(slug)] as const),
  ]);
});
afterAll(() => site.remove());

async function found(query: Labelled): Promise<(string | undefined)[]> {
  if (query.in === 'finder')
    return findTrades(trades, query.typed).matches.map(({ trade }) => tradePath(trade.slug));
  const page = await fetch(`${site.url}/search?${new URLSearchParams({ q: query.typed })}`);
  return [...(await page.text()).matchAll(/<h2><a [^>]*href="([^"]+)"/g)].map(([, path]) => path);
}

async function missed(queries: Labelled[]): Promise<string[]> {
  const misses: string[] = [];
  for (const query of queries) {
    const [first = 'nothing', second, third] = await found(query);
    const right = query.right.split(' ').map((answer) => pages.get(answer) ?? answer);
    if (!right.some((path) => [first, second, third].includes(path))) misses.push(query.typed);
  }
  console.info(`${queries.length - misses.length} of ${queries.length} are in the first three.`);
  return misses;
}

test('the queries that were tuned on have a right answer in the first three', async () => {
  const misses = await missed(QUERIES.filter((query, at) => !isHeldOut(query, at)));
  expect(misses.length, misses.join('; ')).toBeLessThanOrEqual(3);
});

// It leaves room for content to change, and does not name its misses, so that nobody tunes on them.
test('so do at least four in five of those held out', async () => {
  expect((await missed(QUERIES.filter(isHeldOut))).length).toBeLessThanOrEqual(10);
});

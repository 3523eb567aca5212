/** What the trades and Boards cost: each figure is a ratio of two things measured in turn. */
import { chromium, type Page } from '@playwright/test';
import { findTestBrowser, OFFLINE_FLAGS } from '../../tests/support/chromium';
import { ADMIN } from '../../tests/support/site';
import { PAGES, withSites, type Served } from './comparison';
import {
  costOf,
  get,
  meanProcessor,
  medianWait,
  processorMsAtRest,
  requestCold,
  WARM_UP,
  type Cost,
} from './cost';
import type { Figure } from './figure';
import { mustHaveProc } from './resident';
import { buildWithoutTrades } from './without-trades';

const COLD = {
  result: '/compliance-check/result?sector=I-178.1&state=TG&stage=operating&size=small',
  'trade look-up': '/compliance-check/sectors.json?q=dyeing',
};
/** One of each kind: a plain list, and one to drag into order. */
const LISTS = { Insights: 'article', 'Compliance rules': 'obligation' };
const QUARTER_SLOWER = 1.25;
const PATIENCE_MS = 120_000;

type Measure = () => Promise<Cost>;
type Pair<Thing> = [measured: Thing, against: Thing];

const each = <From, To>([a, b]: Pair<From>, map: (from: From) => To): Pair<To> => [map(a), map(b)];

/** The two take turns to go first, and the first few of each are not counted. */
async function ratio(
  name: string,
  atMost: number,
  [runs, warmUp]: [number, number],
  measures: Pair<Measure>,
): Promise<Figure> {
  const costs: Pair<Cost[]> = [[], []];
  for (let run = 0; run < warmUp + runs; run++) {
    for (const side of run % 2 ? ([1, 0] as const) : ([0, 1] as const)) {
      const cost = await measures[side]();
      if (run >= warmUp) costs[side].push(cost);
    }
  }
  const [waits, processor] = [each(costs, medianWait), each(costs, meanProcessor)];
  const said = ([a, b]: Pair<number>) =>
    `${a.toFixed(1)} ms against ${b.toFixed(1)} ms (${(a / b).toFixed(2)})`;
  const notes = [`waited ${said(waits)}; the server's processor time ${said(processor)}`];
  return { name, value: waits[0] / waits[1], unit: 'times', atMost, notes };
}

/** From starting the program on an empty folder to having the home page. */
async function firstStart(root: string): Promise<Cost> {
  const costs: Cost[] = [];
  const run = withSites(async function* (start) {
    const started = performance.now();
    const site = await start(root);
    await get(site, PAGES.home);
    yield { waitMs: performance.now() - started, processorMs: await processorMsAtRest(site) };
  });
  for await (const cost of run) costs.push(cost);
  return costs[0] as Cost;
}

async function* asStaff(rounds: number, sites: Pair<Served>): AsyncGenerator<Figure> {
  const browser = await chromium.launch({ executablePath: findTestBrowser(), args: OFFLINE_FLAGS });
  async function signedIn(site: Served): Promise<{ site: Served; page: Page; cookie: string }> {
    const page = await browser.newPage({ baseURL: site.url });
    page.setDefaultTimeout(PATIENCE_MS);
    await page.request.post('/staff/login', { form: ADMIN, maxRedirects: 0 });
    await page.request.get('/preview/enable', { maxRedirects: 0 });
    const cookies = await page.context().cookies();
    return { site, page, cookie: cookies.map(({ name, value }) => `${name}=${value}`).join('; ') };
  }

  try {
    const staff = [await signedIn(sites[0]), await signedIn(sites[1])] as const;
    const opening = (path: string, isShown: (page: Page) => Promise<void>) =>
      each([...staff], ({ site, page }) => async () => {
        const cost = await costOf(site, () =>
          page.goto(`/studio/${path}`).then(() => isShown(page)),
        );
        await page.goto('about:blank');
        return cost;
      });

    yield ratio(
      'Preview: the requests that show an edit',
      QUARTER_SLOWER,
      [rounds * 10, WARM_UP],
      each(
        [...staff],
        ({ site, cookie }) =>
          () =>
            costOf(site, async () => {
              await get(site, `/preview/documents?at=${PAGES.service}`, { cookie });
              await get(site, PAGES.service, { cookie });
            }),
      ),
    );
    yield ratio(
      'Preview: opening it, until a heading can be clicked',
      QUARTER_SLOWER,
      [rounds, 1],
      opening(`presentation?preview=${PAGES.service}`, (page) =>
        page.frameLocator('iframe').locator('h1[data-sanity]').waitFor(),
      ),
    );
    for (const [name, type] of Object.entries(LISTS)) {
      yield ratio(
        `The Studio: opening ${name}`,
        QUARTER_SLOWER,
        [rounds, 1],
        opening(`structure/${type}`, (page) =>
          page
            .locator(`a[href*=";${type}-"] [data-testid=default-preview__header]`)
            .first()
            .waitFor(),
        ),
      );
    }
  } finally {
    await browser.close();
  }
}

export async function* benchTrades(rounds: number): AsyncGenerator<Figure> {
  mustHaveProc();
  const roots: Pair<string> = ['.', await buildWithoutTrades()];
  const starts = each(roots, (root) => () => firstStart(root));
  yield ratio(
    'First start, with trades and Boards over without',
    QUARTER_SLOWER,
    [rounds, 1],
    starts,
  );

  yield* withSites(async function* (start) {
    const admin = { ADMIN_EMAIL: ADMIN.email, ADMIN_PASSWORD: ADMIN.password };
    const sites: Pair<Served> = [await start(roots[0], admin), await start(roots[1], admin)];
    const [listed, bare] = await Promise.all(
      sites.map(({ client }) => client.fetch<number>('count(*[_type in ["trade", "board"]])')),
    );
    if (!listed || bare) throw new Error(`The sites have ${listed} and ${bare} trades and Boards.`);

    yield* asStaff(rounds, sites);
    for (const [name, path] of Object.entries(COLD)) {
      const cold = each([path, PAGES.service], (one) => () => requestCold(sites[0], one));
      yield ratio(`A cold ${name} over a cold service page`, 2, [rounds * 10, WARM_UP], cold);
    }
  });
}

import type { Flags, Result } from 'lighthouse';
import { audit, rowsOf } from './audit';
import { PAGES, withSites, type Comparison, type PageName, type Throttling } from './comparison';
import { median, type Figure } from './figure';
import {
  mainThreadProfile,
  paintProfile,
  scoreProfile,
  shiftProfile,
  type NetworkRequest,
} from './profile';
import { getRelease } from './release';

const LCP = 'largest-contentful-paint';
const CLS = 'cumulative-layout-shift';
const TBT = 'total-blocking-time';
const MAIN_THREAD = 'mainthread-work-breakdown';

/** These scores do not depend on time, so one load gives them. */
const UNTIMED = ['accessibility', 'best-practices', 'seo'];

/** Lighthouse records the same trace whatever is asked for, but each audit takes time afterwards. */
const COMPARED = [LCP, MAIN_THREAD];
const SCORED = [...COMPARED, CLS, TBT, 'first-contentful-paint', 'speed-index', 'network-requests'];
const PROFILED = [...SCORED, `${LCP}-element`, 'layout-shifts', 'long-tasks'];

const METHODS: Record<Throttling, Flags['throttlingMethod']> = {
  simulated: 'simulate',
  applied: 'devtools',
};

interface Runs {
  page: PageName;
  throttling: Throttling;
  ours: Result[];
  release: Result[];
}

const valueOf = (id: string) => (run: Result) => run.audits[id]?.numericValue ?? NaN;
const scoreOf = (id: string) => (run: Result) => (run.categories[id]?.score ?? NaN) * 100;

/** Everything fetched with no scroll or touch, the video aside. */
function kilobytesOf(run: Result): number {
  return rowsOf<NetworkRequest>(run, 'network-requests')
    .filter(({ resourceType }) => resourceType !== 'Media')
    .reduce((sum, { transferSize }) => sum + transferSize / 1000, 0);
}

/** The run that lies at a share of the way from the lowest reading to the highest. */
function runAt(share: number, runs: Result[], read: (run: Result) => number): Result {
  const sorted = runs.toSorted((a, b) => read(a) - read(b));
  return sorted[Math.round((runs.length - 1) * share)] as Result;
}

function* figuresOf({ page, throttling, ours, release }: Runs): Generator<Figure> {
  const name = (what: string) => `${PAGES[page]} ${what}, ${throttling}`;
  const isHome = page === 'home';
  const typical = (id: string) => runAt(0.5, ours, valueOf(id));
  function overRelease(what: string, id: string): Figure {
    const [now, before] = [ours.map(valueOf(id)), release.map(valueOf(id))];
    const spread = (times: number[]) =>
      `${Math.round(median(times))} ms (${Math.round(Math.min(...times))} to ${Math.round(Math.max(...times))})`;
    return {
      name: name(`${what} over the release's`),
      value: median(now) / median(before),
      notes: [`${spread(now)} against ${spread(before)}`],
    };
  }

  yield {
    ...overRelease('LCP', LCP),
    atMost: isHome ? 0.75 : 0.85,
    profile: [...paintProfile(typical(LCP)), ...mainThreadProfile(typical(LCP))],
  };
  yield {
    ...overRelease('main-thread time', MAIN_THREAD),
    atMost: isHome ? 0.4 : undefined,
    profile: mainThreadProfile(typical(MAIN_THREAD)),
  };
  const shiftiest = runAt(1, ours, valueOf(CLS));
  yield {
    name: name('CLS at its worst'),
    value: valueOf(CLS)(shiftiest),
    atMost: 0,
    profile: shiftProfile(shiftiest),
  };
  yield {
    name: name('TBT'),
    value: median(ours.map(valueOf(TBT))),
    unit: 'ms',
    atMost: 50,
    profile: mainThreadProfile(typical(TBT)),
  };
  // Lighthouse slows the processor by a fixed factor, so TBT follows the machine's own speed.
  yield {
    name: name('processor index'),
    value: median(ours.map(({ environment }) => environment.benchmarkIndex)),
  };
  // Lighthouse's own score is that of simulated throttling.
  if (throttling === 'applied') return;
  yield {
    name: `${PAGES[page]} performance`,
    value: median(ours.map(scoreOf('performance'))),
    atLeast: 100,
    profile: scoreProfile(runAt(0.5, ours, scoreOf('performance')), 'performance'),
  };
  yield {
    name: `${PAGES[page]} bytes before scrolling`,
    value: median(ours.map(kilobytesOf)),
    unit: 'KB',
    atMost: isHome ? 300 : undefined,
  };
}

export function benchLighthouse(rounds: number, chosen: Comparison): AsyncGenerator<Figure> {
  return withSites(async function* (start) {
    const release = await start(await getRelease(chosen.release));
    const ours = await start('.');
    for (const page of chosen.pages) {
      const path = PAGES[page];
      // A first visit also renders the page and encodes its pictures, so neither of these is timed.
      const first = await audit(ours.url + path, { onlyCategories: UNTIMED });
      await audit(release.url + path, { onlyAudits: ['network-requests'] });
      for (const id of UNTIMED) {
        const value = scoreOf(id)(first);
        yield { name: `${path} ${id}`, value, atLeast: 100, profile: scoreProfile(first, id) };
      }

      for (const throttling of chosen.throttling) {
        const throttlingMethod = METHODS[throttling];
        const runs: Runs = { page, throttling, ours: [], release: [] };
        for (let round = 0; round < rounds; round++) {
          runs.ours.push(await audit(ours.url + path, { throttlingMethod, onlyAudits: PROFILED }));
          runs.release.push(
            await audit(release.url + path, { throttlingMethod, onlyAudits: COMPARED }),
          );
        }
        yield* figuresOf(runs);
      }
    }
  });
}

import { launch, Launcher } from 'chrome-launcher';
import lighthouse, { type Result } from 'lighthouse';
import { listen } from '../../server/platform/listen';
import { findChromium, OFFLINE_FLAGS } from '../../tests/support/chromium';
import { startSite } from '../../tests/support/site';
import { median, type Figure } from './figure';
import { withoutScripts } from './without-scripts';

const PAGES = ['/', '/services/consent-management', '/contact', '/compliance-check'];
const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'];
const TRIES = 4;

/** Chromium loads its address bar's pop-ups as pages, which would share the cores with ours. */
const DISABLED_FEATURES = [
  Launcher.defaultFlags().find((flag) => flag.startsWith('--disable-features=')),
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
].join(',');

type Throttling = 'simulate' | 'devtools';

/** One run with Lighthouse's default phone, in a new browser. */
async function runOnce(
  url: string,
  throttlingMethod: Throttling,
  onlyCategories: string[],
): Promise<Result> {
  const chromeFlags = ['--headless', DISABLED_FEATURES, ...OFFLINE_FLAGS];
  // Chromium refuses to start as root with its sandbox on.
  if (process.getuid?.() === 0) chromeFlags.push('--no-sandbox');
  const chrome = await launch({ chromePath: findChromium(), chromeFlags });
  try {
    const run = await lighthouse(url, {
      port: chrome.port,
      throttlingMethod,
      onlyCategories,
      disableFullPageScreenshot: true,
    });
    if (!run) throw new Error(`${url}: Lighthouse gave no result.`);
    return run.lhr;
  } finally {
    chrome.kill();
  }
}

/** Chromium's trace now and then misses the navigation. Such a run measured nothing. */
async function audit(
  url: string,
  throttling: Throttling,
  categories = ['performance'],
): Promise<Result> {
  for (let tries = 1; ; tries++) {
    const result = await runOnce(url, throttling, categories);
    const { runtimeError: error } = result;
    if (!error) return result;
    if (error.code !== 'NO_NAVSTART' || tries === TRIES)
      throw new Error(`${url}: ${error.message}`);
  }
}

const metric = (runs: Result[], id: string) =>
  median(runs.map(({ audits }) => audits[id]?.numericValue ?? NaN));

/** Everything fetched with no scroll or touch, the video aside. */
function bytesOf({ audits }: Result): number {
  const { items } = audits['network-requests']?.details as unknown as {
    items: { resourceType: string; transferSize: number }[];
  };
  return items.reduce(
    (sum, item) => sum + (item.resourceType === 'Media' ? 0 : item.transferSize),
    0,
  );
}

function figuresOf(path: string, throttling: Throttling, real: Result[], bare: Result[]): Figure[] {
  const name = (what: string) =>
    `${path} ${what}, ${throttling === 'simulate' ? 'simulated' : 'applied'}`;
  const lcp = metric(real, 'largest-contentful-paint');
  const scores = CATEGORIES.map((id) => ({
    name: `${path} ${id}`,
    value: median(real.map(({ categories }) => (categories[id]?.score ?? NaN) * 100)),
    atLeast: id === 'performance' ? 99 : 100,
  }));
  const bytes = {
    name: `${path} bytes before scrolling`,
    value: median(real.map(bytesOf)) / 1000,
    unit: 'KB',
  };
  return [
    ...(throttling === 'simulate'
      ? [...scores, path === '/' ? { ...bytes, atMost: 300 } : bytes]
      : []),
    { name: name('LCP'), value: lcp, unit: 'ms' },
    {
      name: name('LCP over no scripts'),
      value: lcp / metric(bare, 'largest-contentful-paint'),
      atMost: 1.15,
    },
    { name: name('CLS'), value: metric(real, 'cumulative-layout-shift'), atMost: 0 },
    { name: name('TBT'), value: metric(real, 'total-blocking-time'), unit: 'ms', atMost: 100 },
    // Lighthouse slows the processor by a fixed factor, so TBT follows the machine's own speed.
    {
      name: name('processor index'),
      value: median(real.map(({ environment }) => environment.benchmarkIndex)),
    },
  ];
}

export async function* benchLighthouse(rounds: number): AsyncGenerator<Figure> {
  const site = await startSite();
  const proxy = withoutScripts(site.url);
  const bareUrl = `http://127.0.0.1:${await listen(proxy, 0, '127.0.0.1')}`;
  try {
    // The first visit after a publish also renders the page and encodes its pictures.
    for (const path of PAGES) await audit(site.url + path, 'simulate');
    for (const throttling of ['simulate', 'devtools'] as const) {
      for (const path of PAGES) {
        const [real, bare]: [Result[], Result[]] = [[], []];
        for (let round = 0; round < rounds; round++) {
          real.push(
            await audit(
              site.url + path,
              throttling,
              throttling === 'simulate' ? CATEGORIES : undefined,
            ),
          );
          bare.push(await audit(bareUrl + path, throttling));
        }
        yield* figuresOf(path, throttling, real, bare);
      }
    }
  } finally {
    proxy.close();
    await site.remove();
  }
}

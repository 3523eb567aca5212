import { launch, Launcher } from 'chrome-launcher';
import lighthouse, { type Flags, type Result } from 'lighthouse';
import { findChromium, OFFLINE_FLAGS } from '../../tests/support/chromium';

const TRIES = 4;

/** Chromium loads its address bar's pop-ups as pages, which would share the cores with ours. */
const DISABLED_FEATURES = [
  Launcher.defaultFlags().find((flag) => flag.startsWith('--disable-features=')),
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
].join(',');

/** Runs a job against the debugging port of a new Chromium, which has cached nothing. */
export async function inNewChromium<Value>(job: (port: number) => Promise<Value>): Promise<Value> {
  const chromePath = findChromium();
  if (!chromePath) throw new Error('This part needs chromium or google-chrome on PATH.');
  const chromeFlags = ['--headless', DISABLED_FEATURES, ...OFFLINE_FLAGS];
  // Chromium refuses to start as root with its sandbox on.
  if (process.getuid?.() === 0) chromeFlags.push('--no-sandbox');
  const chrome = await launch({
    chromePath,
    chromeFlags,
    connectionPollInterval: 50,
    maxConnectionRetries: 600,
  });
  try {
    return await job(chrome.port);
  } finally {
    chrome.kill();
  }
}

/** One load with Lighthouse's default phone. */
export async function audit(url: string, flags: Flags): Promise<Result> {
  for (let tries = 1; ; tries++) {
    const run = await inNewChromium((port) =>
      lighthouse(url, { ...flags, port, disableFullPageScreenshot: true }),
    );
    if (!run) throw new Error(`${url}: Lighthouse gave no result.`);
    const { runtimeError: error } = run.lhr;
    if (!error) return run.lhr;
    // Chromium's trace now and then misses the navigation. Such a run measured nothing.
    if (error.code !== 'NO_NAVSTART' || tries === TRIES)
      throw new Error(`${url}: ${error.message}`);
  }
}

/** The rows of an audit's table, which Lighthouse leaves untyped. */
export function rowsOf<Row>({ audits }: Result, id: string): Row[] {
  return (audits[id]?.details as { items?: Row[] } | undefined)?.items ?? [];
}

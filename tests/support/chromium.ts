import { onPath } from './programs';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The whole browser, for Lighthouse. */
export function findChromium(): string | undefined {
  return onPath(...NAMES);
}

/**
 * The headless shell if there is one, as it opens a page in half the time. With nothing on PATH,
 * Playwright uses the browser that it downloads.
 */
export function findTestBrowser(): string | undefined {
  return onPath('chromium-headless-shell', ...NAMES);
}

/** No name resolves, so nothing that the browser or a page tries can leave this machine. */
export const OFFLINE_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
];

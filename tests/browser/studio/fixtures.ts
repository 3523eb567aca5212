import type { Locator, Page, Request } from '@playwright/test';
import { ADMIN, clientOf, startSite, type RunningSite } from '../../support/site';
import { expect, test as base } from '../fixtures';
import { click } from './click';

export { expect };

/** A new function each time, as Playwright shares a worker between tests that have the same one. */
function plainSite() {
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this
  return async ({}, use: (site: RunningSite) => Promise<void>) => {
    const site = await startSite();
    await use(site);
    await site.remove();
  };
}

/** Every Studio test shares one site, and changes only documents of its own. */
export const test = base.extend<{ guarded: undefined }>({
  site: [plainSite(), { scope: 'worker', timeout: 120_000 }],

  guarded: [
    async ({ page, context, site, allowedErrors }, use) => {
      // Sanity reports the cursor's place 200 ms late, and closes that socket as the page is left.
      // Leaving in between drops one report about a page that is gone.
      allowedErrors.push(/^WebSocket is already in CLOSING or CLOSED state\..*\/studio\/assets\//);
      const elsewhere: string[] = [];
      context.on('request', (request) => {
        if (!request.url().includes(site.url)) elsewhere.push(request.url());
      });
      await signIn(page);
      await use(undefined);
      expect(elsewhere, 'requests to other hosts').toEqual([]);
    },
    { auto: true },
  ],
});

/** For a test that changes every page: its file gets a worker, and so a site, to itself. */
export const alone = () =>
  test.extend({ site: [plainSite(), { scope: 'worker', timeout: 120_000 }] });

async function signIn(page: Page, form = ADMIN): Promise<void> {
  const response = await page.request.post('/staff/login', { form, maxRedirects: 0 });
  expect(response.status()).toBe(303);
}

/** Opens the Studio, and waits out its start. */
export async function openStudio(page: Page, path = 'structure'): Promise<void> {
  await page.goto(`/studio/${path}`);
  await page.getByRole('link', { name: 'Inbox' }).waitFor();
}

export async function choose(page: Page, entry: string): Promise<void> {
  await click(page.getByRole('link', { name: entry, exact: true }));
}

/** The input of a field, by its path in the document. */
export function field(page: Page, path: string): Locator {
  return page.locator(`[id='${path}']`);
}

export async function type(page: Page, values: Record<string, string>): Promise<void> {
  for (const [path, value] of Object.entries(values)) await field(page, path).fill(value);
}

/**
 * Presses Publish, and waits until the dataset holds that revision. It does not wait for the answer,
 * which Sanity may give up on.
 */
export async function publish(page: Page): Promise<void> {
  const button = page.getByTestId('action-publish');
  const sent: Request[] = [];
  const note = (request: Request) => {
    if (request.postData()?.includes('document.publish')) sent.push(request);
  };
  page.on('request', note);
  // Straight after typing, the Studio can refuse on errors that it has yet to check again.
  await expect(async () => {
    if (sent.length === 0) await button.click({ timeout: 5000 });
    await expect.poll(() => sent.length, { timeout: 2000, intervals: [50] }).toBeGreaterThan(0);
  }).toPass({ intervals: [50], timeout: 90_000 });
  page.off('request', note);

  const { transactionId, actions } = sent[0]!.postDataJSON();
  const stored = clientOf(new URL(page.url()).origin);
  await expect
    .poll(async () => (await stored.getDocument(actions[0].publishedId))?._rev, { intervals: [50] })
    .toBe(transactionId);
  await expect(button).toBeDisabled();
}

/** Chooses from the menu beside Publish. */
export async function act(page: Page, name: string): Promise<void> {
  await click(page.getByTestId('pane-footer').getByTestId('action-menu-button'));
  await click(page.getByRole('menuitem', { name }));
}

export async function confirm(page: Page): Promise<void> {
  await click(page.getByTestId('confirm-button'));
}

/** The form's list of what stops Publish. */
export async function problems(page: Page): Promise<Locator> {
  const list = page.getByTestId('document-pane').getByRole('heading', { name: 'Validation' });
  if (!(await list.isVisible())) await click(page.getByRole('button', { name: 'Validation' }));
  return page.getByTestId('document-pane');
}

/** What someone with no cookie gets at an address. */
export async function asVisitor({ url }: RunningSite, path: string) {
  const response = await fetch(url + path, { redirect: 'manual' });
  const { status, headers } = response;
  return { status, location: headers.get('location'), html: await response.text() };
}

import { test as base, expect, type Locator, type Page } from '@playwright/test';
import axe from 'axe-core';
import { startMailApi, type MailApi } from '../support/mail-api';
import { startSite, type RunningSite } from '../support/site';

export { expect };

export const PHONE = { width: 360, height: 740 };
export const FORM_ISLAND = '**/assets/island-form-*';
export const ENQUIRY_TO = 'enquiries@ermc.test';

interface TestFixtures {
  /** Console errors that this test expects: `allowedErrors.push(/status of 404/)`. */
  allowedErrors: RegExp[];
  /** An e-mail address of this test's own, to find its enquiry by on the site that others share. */
  sender: string;
  /** Starts a site for this test alone, for one that changes content or settings. */
  ownSite(settings?: Record<string, string>): Promise<RunningSite>;
}

interface WorkerFixtures {
  mail: MailApi;
  /** The seeded site behind `baseURL`. Other tests share it, so leave its content as it is. */
  site: RunningSite;
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  mail: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this
    async ({}, use) => {
      const mail = await startMailApi();
      await use(mail);
      await mail.close();
    },
    { scope: 'worker' },
  ],

  site: [
    async ({ mail }, use) => {
      const site = await startSite({
        MAIL_API_URL: mail.url,
        ENQUIRY_TO,
        ENQUIRY_RATE_LIMIT: '1000',
      });
      await use(site);
      await site.remove();
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  baseURL: ({ site }, use) => use(site.url),

  // eslint-disable-next-line no-empty-pattern -- as above
  sender: ({}, use, { testId }) => use(`${testId}@plant.in`),

  // eslint-disable-next-line no-empty-pattern -- as above
  ownSite: async ({}, use) => {
    const started: RunningSite[] = [];
    await use(async (settings) => {
      const site = await startSite(settings);
      started.push(site);
      return site;
    });
    await Promise.all(started.map((site) => site.remove()));
  },

  allowedErrors: [
    // It asks for `ownSite` so that it ends first, before stopping a site breaks its open pages.
    async ({ context, ownSite: _ownSite }, use) => {
      const allowed: RegExp[] = [];
      const errors: string[] = [];
      context.on('weberror', (thrown) =>
        errors.push(thrown.error().stack ?? thrown.error().message),
      );
      context.on('console', (message) => {
        if (message.type() === 'error')
          errors.push(`${message.text()} (${message.location().url})`);
      });
      await use(allowed);
      const unexpected = errors.filter((error) => !allowed.some((pattern) => pattern.test(error)));
      expect(unexpected, 'console errors').toEqual([]);
    },
    { auto: true },
  ],
});

/** Waits until a public page's script has run, or a staff page has hydrated. */
export async function ready(page: Page): Promise<void> {
  await page
    .locator('html[data-scripted][data-drawn], html[data-hydrated]')
    .waitFor({ state: 'attached' });
}

/** Opens a page and waits until its scripts have taken over. */
export async function visit(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await ready(page);
}

/** Holds back the matching requests, as a slow network does, until the returned function is called. */
export async function holdBack(page: Page, pattern: string): Promise<() => void> {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route(pattern, (route) => held.then(() => route.fallback()));
  return release;
}

/** Fails unless the whole of an element is on the screen with nothing over it. It never scrolls. */
export async function expectUncovered(target: Locator): Promise<void> {
  const whatCovers = () =>
    target.evaluate((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const [middle, level] = [(left + right) / 2, (top + bottom) / 2];
      const points = [
        [middle, top + 2],
        [middle, bottom - 2],
        [left + 2, level],
        [right - 2, level],
      ] as const;
      return points
        .map(([x, y]) => document.elementFromPoint(x, y))
        .filter((found) => !element.contains(found))
        .map((found) => found?.outerHTML.slice(0, 80) ?? 'the edge of the screen');
    });
  await expect.poll(whatCovers).toEqual([]);
}

export const scrolled = (page: Page) => page.evaluate(() => Math.round(scrollY));

/** Fails on any violation of axe's default rules, or of WCAG 2.2's, in the page as it stands. */
export async function expectAccessible(page: Page, within = 'html'): Promise<void> {
  // A staff form's buttons are faint until the page has loaded again.
  await expect(page.locator('form[aria-busy=true]')).toHaveCount(0);
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async (within) => {
    await Promise.allSettled(
      document
        .getAnimations()
        .filter(
          ({ playState, effect }) =>
            playState === 'running' && effect?.getComputedTiming().endTime !== Infinity,
        )
        .map(({ finished }) => finished),
    );
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run(within, {
      rules: { 'target-size': { enabled: true }, 'label-content-name-mismatch': { enabled: true } },
      resultTypes: ['violations'],
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
  }, within);
  expect(violations, `accessibility of ${page.url()}`).toEqual([]);
}

import type { Page } from '@playwright/test';
import { sitemapPaths } from '../support/pages';
import { expect, expectAccessible, PHONE, test, visit } from './fixtures';

const DESKTOP = { width: 1280, height: 800 };
const SHARES = 4;

async function expectNoSidewaysScroll(page: Page, width: number) {
  await page.setViewportSize({ width, height: 640 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth), page.url()).toBe(width);
}

// In shares, so that both workers take part.
test.describe.configure({ mode: 'parallel' });
for (let share = 0; share < SHARES; share++) {
  test(`every page hydrates and passes axe on a phone and a desktop (${share + 1} of ${SHARES})`, async ({
    page,
    site,
  }) => {
    test.slow();
    const paths = [...(await sitemapPaths(site.url)), '/enquiry', '/enquiry/sent'];
    const hosts = new Set<string>();
    page.on('request', (request) => hosts.add(new URL(request.url()).origin));

    for (const path of paths.filter((_, index) => index % SHARES === share)) {
      await page.setViewportSize(DESKTOP);
      await visit(page, path);
      await expectAccessible(page);
      await page.setViewportSize(PHONE);
      await expectAccessible(page);
      await expectNoSidewaysScroll(page, 320);
    }
    expect([...hosts]).toEqual([site.url]);
  });
}

test('the 404 page hydrates, and its header leads on', async ({ page, allowedErrors }) => {
  allowedErrors.push(/status of 404/);
  await visit(page, '/nowhere');
  await expect(page.getByRole('main')).toHaveText('error works!');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Home', exact: true }).click();
  await expect(page.locator('h1')).toHaveText('Innovating for a Greener Tomorrow');
});

test('the link page has no header or footer, and they return on leaving it', async ({ page }) => {
  await visit(page, '/linktree');
  await expect(page.locator('header, footer')).toHaveCount(0);
  await page.locator('a[href="/services"]').click();
  await expect(page.locator('header, footer')).toHaveCount(2);
});

test('long titles and words wrap inside a narrow screen', async ({ page, ownSite }) => {
  const { url, client } = await ownSite();
  const title = `Supercalifragilisticexpialidocious${' and a very long title'.repeat(4)}`;
  await client
    .transaction()
    .patch('service-consent-management', { set: { title, cardTitle: title } })
    .patch('siteSettings', { set: { name: title, email: `${'long'.repeat(12)}@example.com` } })
    .patch('page-home', { set: { 'sections[0].slides[0].heading': title } })
    .commit();
  for (const path of ['/', '/services', '/services/consent-management']) {
    await visit(page, url + path);
    await expectNoSidewaysScroll(page, 320);
    await expectNoSidewaysScroll(page, 1024);
  }
});

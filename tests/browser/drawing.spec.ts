import type { Page } from '@playwright/test';
import { expect, holdBack, hydrated, test, visit } from './fixtures';

const SERVICE = '/services/consent-management';
const FONTS = '**/*.woff2';

test.use({ viewport: { width: 412, height: 823 } });

const undrawnBands = (page: Page) =>
  page
    .locator('main > *, footer, footer nav')
    .evaluateAll(
      (bands) => bands.filter((band) => getComputedStyle(band).contentVisibility === 'auto').length,
    );

test('the lower bands wait for the fonts, unless the visitor scrolls to them', async ({ page }) => {
  const release = await holdBack(page, FONTS);
  await page.goto('/', { waitUntil: 'domcontentloaded' });
  expect(await undrawnBands(page)).toBeGreaterThan(5);
  await page.getByLabel('Your name').fill('Kavitha');
  await expect(page.getByLabel('Your name')).toBeInViewport();

  release();
  await hydrated(page);
  expect(await undrawnBands(page)).toBe(0);
  await expect(page.getByLabel('Your name')).toBeInViewport();
});

test('an address with an anchor is drawn whole from the start, and opens there', async ({
  page,
}) => {
  const release = await holdBack(page, FONTS);
  await page.goto(`${SERVICE}#enquiry`, { waitUntil: 'domcontentloaded' });
  expect(await undrawnBands(page)).toBe(0);

  release();
  await hydrated(page);
  await expect(page.locator('#enquiry').getByRole('heading').first()).toBeInViewport();
});

test('a reload returns to where the visitor was', async ({ page }) => {
  await visit(page, '/');
  await page.evaluate(() => scrollTo(0, 7000));
  await page.reload();
  await hydrated(page);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(7000);
});

import type { Page } from '@playwright/test';
import { expect, holdBack, ready, test } from './fixtures';

test.use({ viewport: { width: 412, height: 823 } });

const undrawnBands = (page: Page) =>
  page
    .locator('main > *, footer')
    .evaluateAll(
      (bands) => bands.filter((band) => getComputedStyle(band).contentVisibility === 'auto').length,
    );

/** Opens a page that stays as it is before first paint is reported: no font, and no time passing. */
async function openEarly(page: Page, address: string) {
  const release = await holdBack(page, '**/*.woff2');
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(600_000);
  await page.goto(address, { waitUntil: 'domcontentloaded' });
  return async () => {
    release();
    await page.clock.resume();
    await ready(page);
  };
}

test('the lower bands wait for the font, unless the visitor goes to them', async ({ page }) => {
  const finish = await openEarly(page, '/');
  expect(await undrawnBands(page)).toBeGreaterThan(5);
  await page.getByLabel('Your name').fill('Kavitha');
  await expect(page.getByLabel('Your name')).toBeInViewport();

  await finish();
  expect(await undrawnBands(page)).toBe(0);
  await expect(page.getByLabel('Your name')).toBeInViewport();
});

test('an address with an anchor is drawn whole from the start, and opens there', async ({
  page,
}) => {
  const finish = await openEarly(page, '/services/consent-management#enquiry');
  expect(await undrawnBands(page)).toBe(0);

  await finish();
  await expect(page.locator('#enquiry').getByRole('heading').first()).toBeInViewport();
});

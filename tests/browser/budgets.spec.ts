import { brotliCompressSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { expect, test, visit } from './fixtures';

test.use({ viewport: { width: 412, height: 823 }, deviceScaleFactor: 1.75 });

const total = (sizes: { bytes: number }[]) => sizes.reduce((sum, { bytes }) => sum + bytes, 0);

async function loaded(page: Page) {
  await page.waitForLoadState('networkidle');
  return page.evaluate(() =>
    ['navigation', 'resource']
      .flatMap((type) => performance.getEntriesByType(type) as PerformanceResourceTiming[])
      .map(({ name, encodedBodySize }) => ({ name, bytes: encodedBodySize })),
  );
}

/** Every script that the page holds or has fetched, by its size in brotli. */
async function scripts(page: Page) {
  const inline = await page.locator('script:not([type="application/ld+json"])').allTextContents();
  return [
    { name: 'inline', bytes: brotliCompressSync(inline.join('')).length },
    ...(await loaded(page)).filter(({ name }) => name.endsWith('.js')),
  ];
}

test('the home page takes at most 20 KB of script until its form nears, and 200 KB in all', async ({
  page,
}) => {
  await visit(page, '/');
  await page.getByRole('button', { name: 'Slide 1 of 3' }).waitFor();
  const early = await scripts(page);
  expect(early.map(({ name }) => name)).toEqual(['inline', expect.stringContaining('sliders')]);
  expect(total(early)).toBeLessThanOrEqual(20_000);
  const all = await loaded(page);
  expect(total(all), JSON.stringify(all, null, 1)).toBeLessThanOrEqual(200_000);
  // The opening picture came with the page.
  await expect(page.locator('picture img')).toHaveJSProperty('complete', true);
  expect(
    await page.locator('picture img').evaluate((image: HTMLImageElement) => image.currentSrc),
  ).toMatch(/^data:image\/avif/);

  const island = page.waitForResponse(/island-form/);
  await page.getByRole('heading', { name: 'Connect with Us' }).scrollIntoViewIfNeeded();
  expect((await (await island).request().sizes()).responseBodySize).toBeLessThanOrEqual(85_000);
});

test('sections with no behaviour add no script', async ({ page }) => {
  const sizes = [];
  for (const path of ['/terms', '/about', '/services/consent-management', '/compliance-check']) {
    await visit(page, path);
    sizes.push(await scripts(page));
  }
  expect(sizes[0]).toHaveLength(1);
  expect(sizes).toEqual(sizes.map(() => sizes[0]));
});

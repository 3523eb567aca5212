import type { Locator, Page } from '@playwright/test';
import sharp from 'sharp';
import { expect, expectAccessible, PHONE, test, visit } from './fixtures';

const linear = (level: number) =>
  level <= 10 ? level / 3294.6 : ((level / 255 + 0.055) / 1.055) ** 2.4;

/** White against the brightest pixel behind an element's lines of text. axe cannot judge a picture. */
async function worstContrast(page: Page, text: Locator): Promise<number> {
  await text.scrollIntoViewIfNeeded();
  const lines = await text.evaluate((element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return [...range.getClientRects()].map(({ x, y, width, height }) => ({ x, y, width, height }));
  });
  let brightest = 0;
  for (const clip of lines) {
    const shot = await page.screenshot({ clip, style: 'main * { color: transparent !important }' });
    const pixels = await sharp(shot).removeAlpha().raw().toBuffer();
    for (let at = 0; at < pixels.length; at += 3) {
      const [red, green, blue] = [...pixels.subarray(at, at + 3)].map(linear);
      brightest = Math.max(brightest, 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!);
    }
  }
  return 1.05 / (brightest + 0.05);
}

for (const viewport of [
  { width: 320, height: 568 },
  PHONE,
  { width: 768, height: 1024 },
  { width: 1024, height: 768 },
  { width: 1440, height: 900 },
]) {
  test(`text over the hero and the banner can be read at ${viewport.width} px`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await visit(page, '/');
    const hero = page.locator('[data-section=hero]');
    for (const index of [0, 1, 2]) {
      await hero.getByRole('button', { name: `Slide ${index + 1} of 3` }).click();
      await page.evaluate(() => scrollTo(0, 0));
      const heading = hero.locator('h1, h2').nth(index);
      await expect(heading).toBeInViewport({ ratio: 1 });
      expect(await worstContrast(page, heading)).toBeGreaterThanOrEqual(3);
      expect(await worstContrast(page, hero.locator('p').nth(index))).toBeGreaterThanOrEqual(4.5);
    }

    const banner = page.locator('[data-section=banner]');
    await banner.scrollIntoViewIfNeeded();
    await banner.locator('img').evaluate((image: HTMLImageElement) => image.decode());
    expect(await worstContrast(page, banner.locator('h2'))).toBeGreaterThanOrEqual(3);
  });
}

test('at 400% zoom the header and contact bar scroll away, and the dialog can be finished', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 200 });
  await visit(page, '/');
  await page.getByRole('link', { name: 'Connect Now: Annual Returns' }).click();
  await expect(page.locator('header')).not.toBeInViewport();
  await expect(page.locator('[aria-label="Reach us"]')).not.toBeInViewport();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
});

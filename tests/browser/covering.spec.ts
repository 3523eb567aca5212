import type { Page } from '@playwright/test';
import { expect, expectUncovered, PHONE, test, visit } from './fixtures';

const toast = (page: Page) => page.locator('.Toastify__toast');
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const barLinks = (page: Page) =>
  page.getByRole('navigation', { name: 'Reach us' }).getByRole('link');

test("at 1280×720 'Failed' leaves the first error and Send Message clear", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await visit(page, '/contact');
  const send = button(page, 'Send Message');
  await send.evaluate((element) => element.scrollIntoView({ block: 'end' }));
  await send.click({ force: true });
  await expectUncovered(toast(page));
  await expectUncovered(page.getByText('Enter your name'));
  await expectUncovered(send);
});

for (const viewport of [{ width: 1280, height: 720 }, { width: 640, height: 360 }, PHONE]) {
  const size = `${viewport.width}×${viewport.height}`;

  test(`at ${size} a failed send leaves Send Message and the call button clear`, async ({
    page,
    allowedErrors,
  }) => {
    allowedErrors.push(/ERR_FAILED/);
    await page.setViewportSize(viewport);
    await visit(page, '/contact');
    await page.getByLabel('Your name').fill('Kavitha');
    await page.getByLabel('Your email').fill('covered@plant.in');
    await page.getByLabel('Your Message').fill('Hello');
    await page.route('**/api/enquiry', (route) => route.abort());
    await button(page, 'Send Message').evaluate((send) => send.scrollIntoView({ block: 'end' }));
    await button(page, 'Send Message').click();
    await expect(toast(page)).toContainText('Failed');
    await expectUncovered(toast(page));
    await expectUncovered(button(page, 'Send Message'));
    if (viewport === PHONE) await expectUncovered(barLinks(page).first());
  });

  test(`at ${size} a toast leaves the dialog's error and buttons clear`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await visit(page, '/');
    await page.getByRole('link', { name: 'Connect Now: Annual Returns' }).click();
    await button(page, 'Ok').press('Enter');
    await expectUncovered(toast(page));
    await expectUncovered(page.getByText('Enter your name'));
    await expectUncovered(button(page, 'Ok'));
    await expectUncovered(button(page, 'Cancel'));
  });
}

test("with text twice as large, a toast leaves the dialog's field clear", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const browser = await page.context().newCDPSession(page);
  await browser.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await visit(page, '/');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.getByRole('link', { name: 'Connect Now: Annual Returns' }).click();
  await button(page, 'Ok').press('Enter');
  await expectUncovered(toast(page));
  await expectUncovered(page.getByRole('dialog').getByLabel('Your name'));
});

test.describe('the phone bar', () => {
  test.use({ viewport: PHONE, contextOptions: { reducedMotion: 'no-preference' } });

  test('leaves Pause clear on short phones too', async ({ page }) => {
    await visit(page, '/');
    for (const [width, height] of [
      [360, 740],
      [360, 560],
      [320, 480],
    ] as const) {
      await page.setViewportSize({ width, height });
      await expectUncovered(button(page, 'Pause'));
    }
  });

  test('shows the whole of its labels with text twice as large', async ({ page }) => {
    await visit(page, '/contact');
    await page.addStyleTag({ content: 'html { font-size: 200% }' });
    await expect(barLinks(page)).toHaveCount(2);
    for (const link of await barLinks(page).all()) {
      await expectUncovered(link);
      const label = await link.evaluate((element) => {
        const range = document.createRange();
        range.selectNode(element.lastChild!);
        return {
          lines: range.getClientRects().length,
          spills: element.scrollWidth > element.clientWidth,
        };
      });
      expect(label).toEqual({ lines: 1, spills: false });
    }
  });
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 360, height: 560 } });

  test("a refused form's error is clear of the phone bar", async ({ page, allowedErrors }) => {
    allowedErrors.push(/status of 400/);
    await page.goto('/contact');
    await button(page, 'Send Message').click();
    await expectUncovered(page.getByRole('alert'));
  });
});

import { expect, expectAccessible, PHONE, test, visit } from './fixtures';

test('the mega menu works by keyboard alone', async ({ page }) => {
  await visit(page, '/about');
  const menu = page.getByRole('navigation', { name: 'Main' });
  const button = menu.getByLabel('Services menu');
  const first = menu.getByRole('link', { name: 'Consent Management' });
  await expect(first).toBeHidden();

  await button.press('Enter');
  await expect(menu.locator('a[href^="/services/"]:visible')).toHaveCount(17);
  await expectAccessible(page);
  await page.keyboard.press('Tab');
  await expect(first).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(first).toBeHidden();
  await expect(button).toBeFocused();

  await button.press('Space');
  await first.press('Enter');
  await expect(page).toHaveTitle(/^Consent Management/);
  await expect(first).toBeHidden();
  await expect(page.getByRole('main')).toBeFocused();
  await expect(page.locator('[aria-live=polite]')).toHaveText(/^Consent Management/);
  await expect(page.locator('title')).toHaveCount(1);
});

test('the mega menu follows the mouse, and a click holds it open', async ({ page }) => {
  await visit(page, '/about');
  const menu = page.getByRole('navigation', { name: 'Main' });
  const esg = menu.getByRole('link', { name: 'ESG' });
  await menu.getByRole('link', { name: 'Services', exact: true }).hover();
  await expect(esg).toBeVisible();
  await page.mouse.move(10, 790);
  await expect(esg).toBeHidden();

  await menu.getByLabel('Services menu').click();
  await page.mouse.move(10, 790);
  await expect(esg).toBeVisible();
  await page.mouse.click(10, 790);
  await expect(esg).toBeHidden();
});

test('the phone menu repeats the links, and Escape closes it from the inside out', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await visit(page, '/');
  const menu = page.getByRole('navigation', { name: 'Main' });
  const button = page.getByLabel('Menu', { exact: true });
  await expect(menu).toBeHidden();
  await button.press('Enter');
  await expect(menu.getByRole('link')).toHaveText([
    'Home',
    'About us',
    'Services',
    'Awards',
    'Career',
    '',
    'Contact us',
  ]);

  await menu.getByLabel('Services menu').press('Enter');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(menu.getByRole('link', { name: 'ESG' })).toBeHidden();
  await expect(menu).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(menu).toBeHidden();
  await expect(button).toBeFocused();
});

test('the skip link comes first, and passes the header', async ({ page }) => {
  await visit(page, '/');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to content' })).toBeInViewport();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('main').getByRole('link').first()).toBeFocused();
});

test('an icon-only control has a tooltip, which Escape hides', async ({ page }) => {
  await visit(page, '/contact');
  const tooltip = page.locator('[role=tooltip]', { hasText: 'LinkedIn' });
  await expect(tooltip).toBeHidden();
  await page.getByRole('link', { name: 'LinkedIn' }).hover();
  await expect(tooltip).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(tooltip).toBeHidden();
});

test('a new page opens at its top, and Back returns to where the visitor was', async ({ page }) => {
  await visit(page, '/');
  const link = page.getByRole('link', { name: 'Look more' }).first();
  await link.scrollIntoViewIfNeeded();
  const scrolled = () => page.evaluate(() => scrollY);
  const before = await scrolled();
  expect(before).toBeGreaterThan(2000);

  await link.click();
  await expect(page).toHaveTitle(/Services/);
  await expect.poll(scrolled).toBe(0);
  await page.goBack();
  await expect.poll(scrolled).toBe(before);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false, viewport: PHONE });

  test('the menus open and lead to a service', async ({ page }) => {
    await page.goto('/');
    await page.getByLabel('Menu', { exact: true }).click();
    await page.getByLabel('Services menu').click();
    await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'ESG' }).click();
    await expect(page).toHaveURL('/services/esg');
  });
});

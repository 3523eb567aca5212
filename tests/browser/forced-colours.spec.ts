import { expect, test, visit } from './fixtures';

test('the chosen filter stands out under forced colours', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await visit(page, '/compliance-calendar');
  const filter = (name: string) => page.getByRole('link', { name, exact: true });
  await expect(filter('12 months')).toHaveCSS('outline-style', 'solid');
  await expect(filter('30 days')).toHaveCSS('outline-style', 'none');
});

import { expectAccessible } from '../fixtures';
import { click } from './click';
import { alone, expect, field, openStudio, problems, publish, type } from './fixtures';

const test = alone();

test.use({ timezoneId: 'America/New_York' });

test('staff give the site their own name, colours and notice', async ({ page, site }) => {
  const group = (name: string) => click(page.getByRole('tab', { name }));
  await openStudio(page, 'intent/edit/id=siteSettings;type=siteSettings');
  await type(page, { name: 'Neel Enviro LLP', brand: 'Neel' });

  await group('Logo and colours');
  await type(page, { brandColour: 'blue', accentColour: 'fb0' });
  await expect(await problems(page)).toContainText('hex code: six digits');
  await type(page, { brandColour: '1A4D8F' });

  await group('Notice');
  await type(page, { 'notice.text': 'Closed for Diwali', 'notice.until': '1 March 2099 18:00' });
  await field(page, 'notice.until').blur();
  await publish(page);
  expect(await site.client.fetch('*[_id == "siteSettings"][0].notice.until')).toBe(
    '2099-03-01T12:30:00.000Z',
  );

  await page.goto('/terms/privacy');
  await expect(page).toHaveTitle(/\| Neel$/);
  await expect(page.getByRole('main')).toContainText('Neel Enviro LLP is responsible');
  await expect(page.getByRole('contentinfo')).toContainText(/© \d+ Neel Enviro LLP/);
  await expect(page.getByRole('complementary', { name: 'Notice' })).toHaveText('Closed for Diwali');
  await expect(page.getByRole('banner').getByRole('link', { name: 'Contact us' })).toHaveCSS(
    'background-color',
    'rgb(26, 77, 143)',
  );
  await expectAccessible(page);
});

import { click } from './click';
import { asVisitor, choose, expect, openStudio, test } from './fixtures';

test('staff paste a spreadsheet of redirects, and publish just what its preview says', async ({
  page,
  context,
  site,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await site.client.create({ _type: 'redirect', from: '/pasted/changed', href: '/about' });
  await openStudio(page);
  await choose(page, 'Redirects');
  await choose(page, 'Paste a spreadsheet');

  async function paste(rows: string[]): Promise<void> {
    await page.evaluate((text) => navigator.clipboard.writeText(text), rows.join('\r\n'));
    await page.getByLabel('Old and new addresses').press('ControlOrMeta+v');
  }
  const group = (name: string) => page.getByRole('region', { name, exact: true });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const leads = async (path: string) => (await asVisitor(site, `/pasted/${path}`)).location;
  const sheet = (destination: string) => [
    'Old URL\tNew URL',
    'https://old-firm.in/pasted/Work.html\thttps://old-firm.in/about/',
    `/pasted/typo\t${destination}`,
    '/pasted/changed\t/contact',
    '/pasted/blank\t',
  ];

  await paste(sheet('/servcies'));
  await expect(group('To add')).toContainText(/Row 2\s*\/pasted\/Work.html → \/about/);
  await expect(group('To add, but check first')).toContainText('Did you mean /services?');
  await expect(group('Left as they are')).toContainText('Today it leads to /about.');
  await expect(group('Cannot be used')).toContainText(/Row 5.*It has no new address/);

  await test.step('a second paste takes the place of the first', async () => {
    await paste(sheet('/services'));
    await expect(group('To add')).toContainText(/Row 3\s*\/pasted\/typo → \/services/);
    await page.getByLabel('Change 1 redirect that leads elsewhere today').check();
  });

  await test.step("a colleague's redirect is not overwritten unseen", async () => {
    await site.client.create({ _type: 'redirect', from: '/pasted/typo', href: '/insights' });
    await click(button('Publish 3 redirects'));
    await expect(page.getByRole('alert').getByText('so nothing was published')).toBeVisible();
    await expect(group('To change')).toContainText('Today it leads to /insights.');
    expect(await leads('work.html')).toBeNull();
  });

  await button('Publish 3 redirects').dblclick();
  await expect(group('Already on the site')).toContainText('(3)');
  await expect(button('Publish')).toBeDisabled();
  const ends = await Promise.all(['work.html', 'typo', 'changed'].map(leads));
  expect(ends).toEqual(['/about', '/services', '/contact']);
  expect(await site.client.fetch('count(*[string::startsWith(from, "/pasted/")])')).toBe(3);
});

import { visit } from '../fixtures';
import { click } from './click';
import { asVisitor, expect, field, openStudio, problems, publish, test } from './fixtures';

test('an invited editor works beside an admin, until they are removed', async ({
  page,
  browser,
  site,
}) => {
  const editor = await browser.newPage({ baseURL: site.url });

  await test.step('the editor joins by a link', async () => {
    await visit(page, '/staff/people');
    await page.getByLabel('Name').fill('Front desk');
    await page.getByLabel('Email').fill('editor@example.com');
    await page.getByRole('button', { name: 'Make an invitation link' }).click();
    const form = { name: 'Front desk', password: 'quiet river stone' };
    await editor.request.post(await page.getByLabel('One-time link').inputValue(), { form });
  });

  await test.step('both edit Settings at once, and see each other', async () => {
    await Promise.all([page, editor].map((each) => openStudio(each, 'structure/siteSettings')));
    await Promise.all([
      field(page, 'email').fill('desk@example.org'),
      field(editor, 'phone').fill('+91 00000 11111'),
    ]);

    await expect(field(page, 'phone')).toHaveValue('+91 00000 11111');
    await expect(field(editor, 'email')).toHaveValue('desk@example.org');
    await expect(field(editor, 'email')).not.toBeEditable();
    await expect(await problems(editor)).toContainText('only an admin can publish it');
    await click(page.getByRole('button', { name: 'Global presence' }));
    await expect(page.getByRole('menu')).toContainText('Front desk');
    await page.keyboard.press('Escape');

    await publish(page);
    expect((await asVisitor(site, '/contact')).html).toContain('+91 00000 11111');
  });

  await test.step('removing the editor closes their Studio', async () => {
    await visit(page, '/staff/people');
    const row = page.getByRole('form', { name: 'Manage editor@example.com' });
    await row.getByText('Remove', { exact: true }).click();
    await row.getByRole('button', { name: 'Yes, remove' }).click();

    await expect(editor.getByRole('heading', { name: 'Staff sign-in' })).toBeVisible();
  });
  await editor.close();
});

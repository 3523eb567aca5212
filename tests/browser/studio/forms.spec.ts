import { formPage } from '../../support/forms';
import { click } from './click';
import { expect, openStudio, problems, publish, test } from './fixtures';

test('staff build a form, are told of their mistakes, and it takes an enquiry', async ({
  page,
  site,
}) => {
  await site.client.create({ ...formPage('site-visit', []), _id: 'drafts.site-visit' });
  await openStudio(page, 'structure/page;site-visit');
  const dialog = page.getByRole('dialog').last();
  const close = () => click(dialog.getByRole('button', { name: 'Close dialog' }));

  await click(page.getByRole('button', { name: 'Add item' }));
  await click(page.getByRole('menuitem', { name: 'Form with your questions' }));
  await page.locator('input[id$=".heading"]').fill('Book a visit');
  await page.locator('input[id$="].title"]').fill('Site visit');
  await page.locator('input[id$="].slug"]').fill('call-back');
  await click(dialog.getByRole('button', { name: 'Add item' }));
  await page.locator('input[id$=".label"]').fill('Which day?');
  await expect(() => dialog.getByRole('radio', { name: 'A date' }).check()).toPass();
  await close();

  await click((await problems(page)).getByText('A form on “Ask for a call back” has this address'));
  await page.locator('input[id$="].slug"]').fill('visit');
  await close();
  await publish(page);

  await page.goto('/site-visit');
  await page.getByLabel('Your name').fill('Meera Joshi');
  await page.getByLabel('Phone').fill('98765 43210');
  await page.getByLabel('Which day?').fill('3/2/27');
  await page.getByRole('button', { name: 'Send' }).click();
  await expect(page).toHaveURL(/\/enquiry\/sent\/visit\?reference=/);
  await page.goto('/staff/inbox');
  await page.getByRole('link', { name: 'Meera Joshi', exact: true }).click();
  await expect(page.getByRole('main')).toContainText(/Which day\?\s*3 February 2027/);
});

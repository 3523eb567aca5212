import type { Page, Route } from '@playwright/test';
import { ADMIN } from '../support/site';
import { expect, expectAccessible, PHONE, test, visit } from './fixtures';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const names = (page: Page) => page.getByRole('list', { name: 'Enquiries' }).getByRole('heading');
const timeline = (page: Page) => page.getByRole('list', { name: 'Timeline' });

const signIn = (page: Page, url = '') =>
  page.request.post(`${url}/staff/login?next=/staff/inbox`, { form: ADMIN });

/** Adds a lead, and returns its address. */
async function addLead(page: Page, name: string): Promise<string> {
  const form = { name, number: '98220 12345', anyway: '98220 12345' };
  return (await page.request.post('/staff/inbox/new', { form })).url();
}

test('a caller is added on a phone, goes to the owner of the service, and is quoted and lost', async ({
  page,
  ownSite,
  allowedErrors,
}) => {
  allowedErrors.push(/status of 40[09]/);
  const { url } = await ownSite();
  await page.setViewportSize(PHONE);
  await signIn(page, url);
  await visit(page, `${url}/staff/inbox`);
  await button(page, 'More').click();
  await link(page, 'Owners by service').click();
  const service = (await page.locator('main label').first().textContent())!;
  await page.getByLabel(service, { exact: true }).selectOption({ index: 1 });
  await button(page, 'Save').click();
  await expect(page.getByText('Saved.')).toBeInViewport();
  await expectAccessible(page);

  await link(page, 'Back to the inbox').click();
  await link(page, 'Add a lead').click();
  await page.getByLabel('Name').fill('Suresh Patil');
  await page.getByLabel('Phone').fill('98220 12345');
  await page.getByLabel('Service').selectOption(service);
  await button(page, 'Add the lead').dblclick();
  await expect(timeline(page).getByRole('listitem')).toHaveText([/added this lead/, /It went to/]);
  await expect(link(page, 'WhatsApp')).toHaveAttribute('href', 'https://wa.me/919822012345');
  await expect(link(page, 'Reply by e-mail')).toHaveCount(0);

  const value = page.getByLabel('Quoted value');
  await page.getByLabel('Next action').fill('2021-03-01');
  await expect(page.getByText('Monday, 1 March 2021.')).toBeVisible();
  await value.fill('1,5 lakh');
  await value.press('Enter');
  await expect(value).toHaveAccessibleDescription(/more than one way/);
  await expectAccessible(page);
  await value.fill('1.5 lakh');
  await expect(page.getByText('That is ₹1,50,000.')).toBeVisible();
  await button(page, 'Contacted').click();
  await expect(value).toHaveValue('₹1,50,000');
  await expect(timeline(page)).toContainText('set the next action to 1 March 2021.');

  await link(page, 'Back to the inbox').click();
  await link(page, 'Overdue (1)').click();
  await expect(names(page)).toHaveText(['Suresh Patil']);
  await link(page, 'Add a lead').click();
  await page.getByLabel('Name').fill('Mr Patil');
  await page.getByLabel('Phone').fill('+91-9822012345');
  await button(page, 'Add the lead').click();
  await expect(button(page, 'Add it as a new lead')).toBeVisible();
  await expectAccessible(page);
  // The second word was for that number alone.
  await page.getByLabel('Phone').fill('098220 12345');
  const warnedAgain = page.waitForResponse((response) => response.status() === 409);
  await button(page, 'Add it as a new lead').click();
  await warnedAgain;
  await page.getByRole('link', { name: /Suresh Patil/ }).click();

  await button(page, 'Closed').click();
  await page.getByLabel('Why was it lost?').fill('No reply');
  await button(page, 'Save').click();
  await expect(page.getByText('Closed: No reply')).toBeVisible();
  await link(page, 'Back to the inbox').click();
  await link(page, 'Mine').click();
  await expect(page.getByText('You have no open leads.')).toBeVisible();
});

test('a second change waits for the first to be saved', async ({ page }) => {
  await signIn(page);
  await visit(page, await addLead(page, 'Slow to save'));
  const held = new Promise<Route>((resolve) => void page.route(/_data=/, resolve, { times: 1 }));
  await button(page, 'Contacted').click();
  await expect(page.getByLabel('Quoted value')).toBeDisabled();
  await expect(button(page, 'Won')).toBeDisabled();
  await (await held).continue();
  await button(page, 'Won').click();
  await expect(timeline(page)).toContainText('from Contacted to Won');
});

test('no lead’s box shows through the bar for ticked leads', async ({ page }) => {
  await signIn(page);
  for (const letter of 'ABCDEF') await addLead(page, `Beneath ${letter}`);
  await page.setViewportSize(PHONE);
  await visit(page, '/staff/inbox?q=Beneath');
  await page.getByLabel('Tick Beneath F').check();
  const onTop = await page.getByRole('group', { name: 'The ticked leads' }).evaluate((bar) => {
    const box = [...document.querySelectorAll('[type=checkbox]')][3]!;
    scrollBy({ top: box.getBoundingClientRect().top - innerHeight + 80, behavior: 'instant' });
    const { left, top } = box.getBoundingClientRect();
    return bar.contains(document.elementFromPoint(left, top));
  });
  expect(onTop).toBe(true);
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? 'with scripts' : 'without scripts', () => {
    test.use({ javaScriptEnabled });
    const open = (page: Page, address: string) =>
      javaScriptEnabled ? visit(page, address) : page.goto(address);

    test('the second of two people is told, and undoes nothing that they left alone', async ({
      page,
      allowedErrors,
    }) => {
      allowedErrors.push(/status of 409/);
      await signIn(page);
      const address = await addLead(page, `Shared ${javaScriptEnabled}`);
      await open(page, address);
      const value = page.getByLabel('Quoted value');
      await value.fill('50k');
      const theirs = { quotedRupees: '2L', nextActionOn: '2030-01-01' };
      await page.request.post(address, {
        form: { ...theirs, before: 'quotedRupees=&nextActionOn=' },
      });
      if (javaScriptEnabled) {
        // This loads the lead again, which must not count as having seen the new amount.
        await page.getByLabel('Add a note').fill('Rang');
        await button(page, 'Save note').click();
        await expect(page.getByLabel('Next action')).toHaveValue('2030-01-01');
      }

      await button(page, 'Save').click();
      await expect(page.getByRole('alert')).toContainText('set the quoted value to ₹2,00,000.');
      await expect(value).toHaveValue('50k');
      await button(page, 'Save').click();
      await expect(value).toHaveValue('₹50,000');
      await expect(page.getByLabel('Next action')).toHaveValue('2030-01-01');
    });

    test('ticked leads are assigned and closed, but not one that has been won meanwhile', async ({
      page,
      allowedErrors,
    }) => {
      allowedErrors.push(/status of 400/);
      await signIn(page);
      const leads = ['A', 'B', 'C'].map((letter) => `Bulk${javaScriptEnabled} ${letter}`);
      const addresses: string[] = [];
      for (const name of leads) addresses.push(await addLead(page, name));
      await open(page, `/staff/inbox?q=Bulk${javaScriptEnabled}`);
      await expect(button(page, 'Assign')).toBeHidden();

      await page.getByLabel(`Tick ${leads[0]}`).check();
      await page.getByLabel('Assign to').selectOption({ index: 1 });
      await button(page, 'Assign').click();
      await expect(page.getByText(/^1 lead was assigned to/)).toBeVisible();
      await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(0);

      for (const name of leads) await page.getByLabel(`Tick ${name}`).check();
      await button(page, 'Close').click();
      await expect(page.getByRole('alert')).toContainText('Say why');
      if (javaScriptEnabled) await expectAccessible(page);
      await page.request.post(addresses[1], { form: { status: 'won' } });
      await page.getByLabel('Or close, because').fill('Duplicate');
      await page.keyboard.press('Enter');

      await expect(page.getByText('2 leads were closed. 1 was left alone:')).toBeVisible();
      await expect(page.getByText('changed the status from New to Won.')).toBeVisible();
      await expect(page.getByText('Closed: Duplicate')).toHaveCount(2);
    });
  });
}

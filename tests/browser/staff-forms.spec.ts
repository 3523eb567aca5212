import type { Page } from '@playwright/test';
import { ADMIN } from '../support/site';
import { expect, expectAccessible, holdBack, ready, test, visit } from './fixtures';

const POSTS = '**/staff/inbox/*_data=routes%2Fstaff.inbox.%24id';

/** Signs in, and opens a new enquiry from someone of this name. */
async function openEntry(page: Page, name: string) {
  await page.request.post('/api/enquiry', {
    form: { name, email: 'asha@plant.example', messsage: `From ${name}` },
  });
  await page.request.post('/staff/login?next=/staff/inbox', { form: ADMIN });
  await visit(page, '/staff/inbox');
  await page.getByRole('link', { name, exact: true }).click();
  return {
    box: page.getByLabel('Add a note'),
    save: page.getByRole('button', { name: 'Save note' }),
    alert: page.getByRole('alert'),
    notes: page.locator('[data-note]'),
  };
}

test('a note outlasts a cut network, a proxy, a lapsed sign-in and a lost answer', async ({
  page,
  context,
  allowedErrors,
}) => {
  allowedErrors.push(/ERR_(INTERNET_DISCONNECTED|CONNECTION_RESET|FAILED)|status of 502/);
  const { box, save, alert, notes } = await openEntry(page, 'Asha Offline');
  await box.fill('Quoted on Monday.');

  await context.setOffline(true);
  await page.getByRole('button', { name: 'Won' }).click();
  await expect(alert).toContainText('You are offline');
  await save.click();
  await expect(page.locator('form', { has: box }).getByRole('alert')).toContainText('offline');
  await expect(alert).toHaveCount(1);
  await expectAccessible(page);
  await context.setOffline(false);

  await page.route(POSTS, (route) => route.fulfill({ status: 502, body: 'Bad' }), { times: 1 });
  await save.click();
  await expect(alert).toContainText('may not have been done');

  await context.clearCookies();
  await save.click();
  await expect(alert).toContainText('You are signed out');
  await page.request.post('/staff/login?next=/staff/inbox', { form: ADMIN });

  await page.reload();
  await ready(page);
  await expect(box).toHaveValue('Quoted on Monday.');

  await page.route(POSTS, (route) => route.fetch().then(() => route.abort('connectionreset')), {
    times: 1,
  });
  await save.click();
  await expect(alert).toContainText('may not have been done');
  await save.click();
  await expect(box).toHaveValue('');
  await expect(notes).toHaveText(['Quoted on Monday.']);
  await expect(alert).toHaveCount(0);

  const heading = page.locator('h1');
  const tryAgain = page.getByRole('link', { name: 'Try again' });
  await page.route(/_data=/, (route) =>
    route.request().method() === 'GET' ? route.abort() : route.continue(),
  );
  await box.fill('Rang on Tuesday.');
  await save.click();
  await expect(heading).toHaveText('The site cannot be reached');
  await expect(page.getByRole('status')).toContainText('What you sent was saved');
  await page.unroute(/_data=/);
  await tryAgain.click();
  await expect(notes).toHaveText(['Quoted on Monday.', 'Rang on Tuesday.']);
  await expect(box).toHaveValue('');

  await box.fill('Half a note');
  await page.waitForLoadState('networkidle');
  await context.setOffline(true);
  await page.getByRole('link', { name: /Export or erase/ }).click();
  await expect(page.getByRole('status')).toContainText('keeps any note');
  await context.setOffline(false);
  await page.goBack();
  await expect(box).toHaveValue('Half a note');
});

test("a form is sent once, and a colleague's note leaves what is typed alone", async ({ page }) => {
  const { box, save, notes } = await openEntry(page, 'Asha Twice');
  await box.fill('Mine');
  let posts = 0;
  page.on('request', (request) => (posts += Number(request.method() === 'POST')));

  await page.request.post(page.url(), { form: { note: 'Theirs' } });
  await page.getByRole('button', { name: 'Won' }).click();
  await expect(notes).toHaveText(['Theirs']);
  await expect(box).toHaveValue('Mine');

  const release = await holdBack(page, POSTS);
  await save.dblclick();
  await save.press('Enter');
  release();
  await expect(notes).toHaveText(['Theirs', 'Mine']);
  await expect(box).toHaveValue('');
  expect(posts).toBe(2);
});

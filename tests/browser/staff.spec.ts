import { ADMIN } from '../support/site';
import { listenForSmtp } from '../support/smtp-server';
import { expect, expectAccessible, holdBack, ready, PHONE, test, visit } from './fixtures';

test.use({ viewport: PHONE });

test('a staff page keeps its look and works when an add-on has changed it', async ({
  page,
  allowedErrors,
}) => {
  // React reports that it had to build the page anew.
  allowedErrors.push(/Minified React error #4(18|23|25)/);
  await page.request.post('/staff/login', { form: ADMIN });
  const release = await holdBack(page, '**/assets/*.js');
  await page.goto('/staff/account', { waitUntil: 'commit' });
  await page.locator('[data-served]').last().waitFor({ state: 'attached' });
  await page.evaluate(() => document.body.before(document.createElement('div')));
  release();
  await ready(page);
  await page.getByRole('link', { name: 'Inbox' }).click();
  await expect(page).toHaveTitle(/Inbox/);
  await expect(page.getByRole('banner')).toHaveCSS('background-color', 'rgb(13, 51, 40)');
});

test('a staff page keeps its look through a cut network', async ({ page, allowedErrors }) => {
  allowedErrors.push(/ERR_FAILED|Failed to fetch/);
  await page.request.post('/staff/login', { form: ADMIN });
  await visit(page, '/staff/account');
  await page.route(/_data=/, (route) => route.abort());
  await page.getByLabel('Your name').fill('Still here');
  await page.getByRole('button', { name: 'Save name' }).click();
  await expect(page.getByRole('alert')).toContainText('may not have been done');
  await expect(page.getByLabel('Your name')).toHaveValue('Still here');

  await page.getByRole('link', { name: 'People' }).click();
  await expect(page.locator('h1')).toHaveText('The site cannot be reached');
  await expect(page.locator('h1')).toHaveCSS('font-family', /Fraunces/);
});

test('the first admin sets up, changes their password and signs in again, on a phone', async ({
  page,
  ownSite,
  allowedErrors,
}) => {
  const site = await ownSite({ ADMIN_EMAIL: '', ADMIN_PASSWORD: '' });
  const link = /\S+\/staff\/welcome\S+/.exec(site.output())![0];
  const press = (name: string) => page.getByRole('button', { name }).click();
  // The Studio has tests of its own, and is slow to start.
  await page.route('**/studio/assets/**', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: '' }),
  );

  await visit(page, link);
  await expectAccessible(page);
  await page.getByLabel('Your name').fill('The owner');
  await page.getByLabel('Email').fill('Owner@example.com');
  await page.getByLabel('New password').fill('first password');
  await press('Save and sign in');
  await expect(page).toHaveURL(/\/studio$/);

  await visit(page, `${site.url}/staff/account`);
  await page.getByLabel('Current password').fill('first password');
  await page.getByLabel('New password').fill('second password');
  await page.getByRole('button', { name: 'Change password' }).dblclick();
  await expect(page.getByRole('status').first()).toContainText('Your password is changed');
  await expectAccessible(page);

  await page.setViewportSize({ width: 360, height: 560 });
  await ready(page);
  await page.getByLabel('Current password').fill('second password');
  await page.getByLabel('New password').fill('third password');
  await Promise.all([page.waitForEvent('load'), press('Change password')]);
  await expect(page.getByText('Your password is changed')).toBeInViewport();
  allowedErrors.push(/status of 4(00|01|10)/);
  await ready(page);
  await page.getByLabel('Current password').fill('not the password');
  await page.getByLabel('New password').fill('fourth password');
  for (let time = 0; time < 2; time++) {
    await page.getByRole('button', { name: 'Change password' }).scrollIntoViewIfNeeded();
    await page.getByLabel('New password').press('Enter');
    await expect(page.getByRole('alert')).toBeInViewport();
  }
  await press('Sign out');
  await expect(page.getByRole('heading', { name: 'Staff sign-in' })).toBeVisible();
  await expect(page.getByText('Forgot your password?')).toContainText('Ask an admin');

  await visit(page, link);
  await expect(page.getByRole('heading')).toHaveText('This link no longer works');

  await visit(page, `${site.url}/staff/people`);
  await page.getByLabel('Email').fill('owner@example.com');
  await page.getByLabel('Password').fill('first password');
  await press('Sign in');
  await expect(page.getByRole('alert')).toContainText('do not match');
  await ready(page);
  await expectAccessible(page);
  await page.getByLabel('Password').fill('third password');
  await press('Sign in');

  await expect(page.getByRole('heading', { name: 'People' })).toBeVisible();
  await ready(page);
  await press('Make editor');
  await expect(page.getByRole('alert')).toContainText('is the only admin');
  await press('Reset password');
  await expect(page.getByLabel('One-time link')).toHaveValue(/\/staff\/welcome\?token=/);
  await expectAccessible(page);
});

test('someone who forgot their password is mailed a link, and chooses another', async ({
  page,
  allowedErrors,
  ownSite,
}) => {
  const smtp = await listenForSmtp();
  try {
    const site = await ownSite({ SMTP_URL: smtp.url });
    await page.route('**/studio/assets/**', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: '' }),
    );
    await visit(page, `${site.url}/staff/login`);
    await page.getByRole('link', { name: 'Forgot your password?' }).click();
    await expect(page.getByRole('heading')).toHaveText('Forgot your password?');
    await expectAccessible(page);
    await page.getByLabel('Email').fill(ADMIN.email);
    const ask = page.getByRole('button', { name: 'Mail me a link' });
    allowedErrors.push(/ERR_INTERNET_DISCONNECTED/);
    await page.context().setOffline(true);
    await ask.click();
    await expect(page.getByRole('alert')).toContainText('You are offline');
    await page.context().setOffline(false);
    await ask.dblclick();
    await expect(page.getByRole('heading')).toHaveText('Look in your mail');

    await expect.poll(() => smtp.received).toHaveLength(1);
    await visit(page, /http\S+/.exec(smtp.received[0].text)![0]);
    await page.getByLabel('New password').fill('one I will remember');
    await page.getByRole('button', { name: 'Save and sign in' }).dblclick();
    await expect(page).toHaveURL(/\/studio$/);
  } finally {
    await smtp.close();
  }
});

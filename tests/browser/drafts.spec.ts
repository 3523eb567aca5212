import type { Page } from '@playwright/test';
import { aPdf } from '../support/cv-files';
import { expect, FORM_ISLAND, holdBack, ready, test, visit } from './fixtures';

const OPENING = '/about/career/laboratory-analyst';
const follow = (page: Page, name: string) =>
  page.getByRole('banner').getByRole('link', { name }).click();
const press = (page: Page, name: string) => page.getByRole('button', { name }).click();

async function type(page: Page, email: string) {
  await page.getByLabel('Your name').fill('Kavitha');
  await page.getByLabel('Your email').fill(email);
  await page.locator('textarea').fill('Two\nlines');
}

async function chooseCv(page: Page) {
  await page
    .getByLabel('Your CV')
    .setInputFiles({ name: 'cv.pdf', mimeType: 'application/pdf', buffer: aPdf() });
}

for (const path of ['/services/epr-services', OPENING]) {
  test(`what is typed on ${path} is there after Back, and on a new visit`, async ({ page }) => {
    await visit(page, path);
    await type(page, 'kept@plant.in');
    await follow(page, 'Contact us');
    await expect(page).toHaveURL('/contact');
    await expect(page.locator('textarea')).toHaveValue('');
    await page.goBack();
    await expect(page.locator('textarea')).toHaveValue('Two\nlines');

    await page.goto('/about');
    await visit(page, path);
    await expect(page.getByLabel('Your email')).toHaveValue('kept@plant.in');
    await expect(page.locator('textarea')).toHaveValue('Two\nlines');
  });
}

test('a draft wins over what the page filled in, and ends when it is sent', async ({ page }) => {
  await visit(page, '/services/epr-services');
  await type(page, 'ended@plant.in');
  await page.getByLabel('Subject').fill('My own subject');
  await visit(page, '/services/epr-services?again');
  await expect(page.getByLabel('Subject')).toHaveValue('My own subject');
  await press(page, 'Send Message');
  await expect(page.getByRole('alert')).toContainText('Success');
  await expect(page.getByLabel('Subject')).toHaveValue('EPR Services');

  await visit(page, '/services/epr-services');
  await expect(page.getByLabel('Subject')).toHaveValue('EPR Services');
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('ended');
});

test("the dialog's draft outlasts Cancel and a reload", async ({ page }) => {
  const name = page.getByRole('dialog').getByLabel('Your name');
  const open = () => page.getByRole('link', { name: 'Connect Now: EPR Services' }).click();
  await visit(page, '/');
  await open();
  await name.fill('Kavitha');
  await press(page, 'Cancel');
  await page.reload();
  await ready(page);
  await open();
  await expect(name).toHaveValue('Kavitha');
});

test('with the network cut before the island came, Send says so and works later', async ({
  page,
  context,
  allowedErrors,
}) => {
  allowedErrors.push(/ERR_(INTERNET_DISCONNECTED|FAILED)/);
  await page.route(FORM_ISLAND, (route) => route.abort());
  await visit(page, '/');
  await context.setOffline(true);
  await type(page, 'offline@plant.in');
  await press(page, 'Send Message');
  await expect(page.getByRole('alert')).toHaveText(
    'Something bad happened; please try again later.',
  );
  await expect(page.locator('textarea')).toHaveValue('Two\nlines');

  await page.unrouteAll();
  await context.setOffline(false);
  await press(page, 'Send Message');
  await expect(page.getByRole('alert')).toContainText(/Success|Thanks/);
  await expect(page).toHaveURL('/');
});

for (const [path, button, noun] of [
  ['/contact', 'Send Message', 'enquiry'],
  [OPENING, 'Send application', 'application'],
] as const) {
  test(`leaving while an ${noun} is sent is asked about, and then reported`, async ({
    page,
    allowedErrors,
  }) => {
    allowedErrors.push(/ERR_(ABORTED|FAILED)/);
    await visit(page, path);
    await type(page, 'left@plant.in');
    if (path === OPENING) await chooseCv(page);
    await holdBack(page, '**/api/**');
    await press(page, button);
    await expect(page.getByRole('alert')).toContainText('Wait');

    const asked: string[] = [];
    page.on('dialog', (dialog) => void (asked.push(dialog.type()), dialog.accept()));
    await follow(page, 'About us');
    await expect(page.getByRole('alert')).toContainText(
      `You left while your ${noun} was being sent`,
    );
    expect(asked).toEqual(['beforeunload']);
    await page.getByRole('link', { name: 'send it again' }).click();
    await expect(page.getByLabel('Your email')).toHaveValue('left@plant.in');
    await expect(page.getByLabel('Your email')).toBeInViewport();
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}

test('an upload that ends as the visitor leaves does not pull them to its receipt', async ({
  page,
}) => {
  await visit(page, OPENING);
  await type(page, 'pulled@plant.in');
  await chooseCv(page);
  const finishUpload = await holdBack(page, '**/api/**');
  await press(page, 'Send application');
  await expect(page.getByRole('alert')).toContainText('Wait');

  page.on('dialog', (dialog) => void dialog.accept());
  const arrive = await holdBack(page, '**/about');
  await page.evaluate(() =>
    new MutationObserver(() => {
      if (document.querySelector('.Toastify__toast--success')) console.log('uploaded');
    }).observe(document.body, { childList: true, subtree: true }),
  );
  const [leaving, uploaded] = [
    page.waitForRequest('**/about'),
    page.waitForEvent('console', (line) => line.text() === 'uploaded'),
  ];
  // By keyboard: pointing at the link would fetch its page ahead, past the hold.
  await page
    .getByRole('banner')
    .getByRole('link', { name: 'About us' })
    .press('Enter', { noWaitAfter: true });
  await leaving;
  finishUpload();
  await uploaded;
  arrive();
  await expect(page).toHaveURL('/about');
  await ready(page);
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('pulled');
});

test('a visitor who stays, and reads the failure, is not told of it again', async ({
  page,
  allowedErrors,
}) => {
  allowedErrors.push(/status of 502/);
  await visit(page, '/contact');
  await type(page, 'stayed@plant.in');
  await page.route('**/api/enquiry', (route) => route.fulfill({ status: 502 }));
  const answer = await holdBack(page, '**/api/enquiry');
  await press(page, 'Send Message');
  await expect(page.getByRole('alert')).toContainText('Wait');
  const asked = page.waitForEvent('dialog').then((dialog) => dialog.dismiss());
  await page
    .getByRole('banner')
    .getByRole('link', { name: 'About us' })
    .click({ noWaitAfter: true });
  await asked;
  answer();
  await expect(page.getByRole('alert')).toContainText('Failed');
  await page.keyboard.press('Shift');
  const kept = await page.evaluate(() => JSON.stringify(sessionStorage));
  expect(kept).toContain('stayed@plant.in');
  expect(kept).not.toContain('unconfirmed');
});

test('a dialog that was left during its send is opened again from the report', async ({
  page,
  allowedErrors,
}) => {
  allowedErrors.push(/ERR_(ABORTED|FAILED)/);
  const dialog = page.getByRole('dialog', { name: 'EPR Services' });
  await visit(page, '/');
  await page.getByRole('link', { name: 'Connect Now: EPR Services' }).click();
  await dialog.getByLabel('Your name').fill('Kavitha');
  await dialog.getByLabel('Your email').fill('again@plant.in');
  await holdBack(page, '**/api/enquiry');
  await press(page, 'Ok');
  await expect(page.getByRole('alert')).toContainText('Wait');
  page.on('dialog', (question) => void question.accept());
  await follow(page, 'About us');
  await page.getByRole('link', { name: 'send it again' }).click();
  await expect(dialog.getByLabel('Your email')).toHaveValue('again@plant.in');
});

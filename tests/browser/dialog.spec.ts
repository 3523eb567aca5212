import type { Page } from '@playwright/test';
import {
  ENQUIRY_TO,
  expect,
  expectAccessible,
  holdBack,
  PHONE,
  scrolled,
  test,
  visit,
} from './fixtures';

const connectNow = (page: Page) => page.getByRole('link', { name: 'Connect Now: Annual Returns' });

async function fill(page: Page, email: string) {
  await page.getByRole('dialog').getByLabel('Your name').fill('Kavitha');
  await page.getByRole('dialog').getByLabel('Your email').fill(email);
}

async function open(page: Page) {
  await visit(page, '/');
  await connectNow(page).click();
  const dialog = page.getByRole('dialog', { name: 'Annual Returns' });
  await expect(dialog.getByLabel('Your name')).toBeFocused();
  return dialog;
}

test('the dialog sends an enquiry about the service that was clicked', async ({
  page,
  mail,
  sender,
}) => {
  const dialog = await open(page);
  await expect(dialog).toHaveAccessibleDescription(
    'Please fill the information and we will share details with you..',
  );
  expect((await dialog.boundingBox())?.width).toBe(350);
  await expect(dialog.getByRole('button', { name: 'Ok' })).toBeDisabled();

  await dialog.getByLabel('Your name').fill("K.V.S. D'Souza");
  await dialog.getByLabel('Your email').fill(sender);
  await dialog.getByLabel('Phone').fill('98765 43210');
  await dialog.getByRole('button', { name: 'Ok' }).click();

  await expect(page.getByRole('alert')).toContainText('Success');
  await expect(dialog).toBeHidden();
  await expect(connectNow(page)).toBeFocused();
  await expect
    .poll(() => mail.received.find(({ body }) => body.email === sender)?.body)
    .toEqual({
      name: "K.V.S. D'Souza",
      email: sender,
      city: '',
      number: '98765 43210',
      subject: 'Annual Returns',
      messsage: 'Please share details of Annual Returns.',
      toMail: ENQUIRY_TO,
    });
});

test('only Cancel dismisses it, and the focus goes back', async ({ page }) => {
  await page.setViewportSize(PHONE);
  const dialog = await open(page);
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Escape');
  await page.mouse.click(5, 5);
  await expect(dialog).toBeVisible();

  await dialog.getByRole('button', { name: 'Ok' }).press('Enter');
  await expect(dialog.getByRole('alert')).toContainText('Please add all required details');
  await expect(dialog.getByLabel('Your name')).toBeFocused();
  await expectAccessible(page);

  await dialog.getByRole('button', { name: 'Cancel' }).press('Enter');
  await expect(dialog).toBeHidden();
  await expect(connectNow(page)).toBeFocused();
});

test('a failed send reopens it with its values', async ({ page, allowedErrors }) => {
  allowedErrors.push(/status of 502/);
  const dialog = await open(page);
  await dialog.getByLabel('Your name').fill('Kavitha');
  await dialog.getByLabel('Your email').fill('reopen@plant.in');
  await page.route(
    '**/api/enquiry',
    (route) => route.fulfill({ status: 502, body: 'Bad Gateway' }),
    { times: 1 },
  );
  await dialog.getByRole('button', { name: 'Ok' }).click();

  await expect(dialog.getByRole('alert')).toHaveText(
    'Something bad happened; please try again later.',
  );
  await expect(dialog.getByLabel('Your email')).toHaveValue('reopen@plant.in');
  await dialog.getByRole('button', { name: 'Ok' }).click();
  await expect(page.getByRole('alert')).toContainText('Success');
  await expect(dialog).toBeHidden();
});

test('a double click opens and sends once, and reaches nothing behind', async ({
  page,
  mail,
  sender,
}) => {
  await visit(page, '/');
  await connectNow(page).dblclick();
  await fill(page, sender);
  await page.evaluate(() => {
    // Whatever the second click fell on, the page would hear of it here.
    document.body.addEventListener('click', ({ detail }) => detail > 1 && console.error('behind'));
  });
  await page.getByRole('button', { name: 'Ok' }).dblclick();
  await expect(page.getByRole('alert')).toContainText('Success');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(connectNow(page)).toBeFocused();
  await expect
    .poll(() => mail.received.filter(({ body }) => body.email === sender))
    .toHaveLength(1);
});

test('the page stands still behind it, and scrolls again afterwards', async ({ page }) => {
  const dialog = await open(page);
  const before = await scrolled(page);
  await page.mouse.move(20, 400);
  await page.mouse.wheel(0, 600);
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await page.mouse.wheel(0, 100);
  await expect.poll(() => scrolled(page)).toBe(before + 100);
});

test('a likely slip in the address is raised before sending, once', async ({ page, mail }) => {
  const dialog = await open(page);
  const email = dialog.getByLabel('Your email');
  const ok = dialog.getByRole('button', { name: 'Ok' });
  await fill(page, 'slip@gmial.com');
  await ok.dblclick();
  await expect(email).toHaveAccessibleDescription('Did you mean slip@gmail.com?');
  await expect(dialog.getByRole('alert')).toContainText('Not sent yet');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'slip@gmail.com' }).click();
  await expect(email).toHaveValue('slip@gmail.com');

  await email.fill('slip@gmial.com');
  await ok.click();
  await expect.poll(() => mail.received.map(({ body }) => body.email)).toContain('slip@gmial.com');
});

test('a slow send that fails waits for a later dialog to close', async ({
  page,
  allowedErrors,
}) => {
  allowedErrors.push(/status of 502/);
  const first = await open(page);
  await fill(page, 'slow@plant.in');
  await page.route('**/api/enquiry', (route) => route.fulfill({ status: 502 }));
  const release = await holdBack(page, '**/api/enquiry');
  await first.getByRole('button', { name: 'Ok' }).click();
  await expect(page.getByRole('alert')).toContainText('Wait');
  await connectNow(page).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.getByRole('link', { name: 'Connect Now: EPR Services' }).click();
  await expect(page.locator('.Toastify__toast')).toHaveCount(0);
  const answered = page.waitForResponse('**/api/enquiry');
  release();
  await answered;
  await page.getByRole('dialog').getByLabel('Your name').pressSequentially('Another');
  await expect(page.locator('dialog')).toHaveText([/^EPR Services/]);

  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(first.getByRole('alert')).toContainText('Something bad happened');
  await expect(first.getByLabel('Your email')).toHaveValue('slow@plant.in');
  await expect(page.locator('dialog')).toHaveCount(1);
});

test("the dialog's success does not hide the failure of the page's own form", async ({
  page,
  allowedErrors,
}) => {
  allowedErrors.push(/status of 502/);
  await visit(page, '/');
  const form = page.getByRole('form', { name: 'Enquiry' });
  await form.getByLabel('Your name').fill('Kavitha');
  await form.getByLabel('Your email').fill('overlap@plant.in');
  await form.getByLabel('Your Message').fill('The first of two');
  await page.route('**/api/enquiry', (route) => route.fulfill({ status: 502 }), { times: 1 });
  const release = await holdBack(page, '**/api/enquiry');
  await form.getByRole('button', { name: 'Send Message' }).click();
  await expect(page.getByRole('alert')).toContainText('Wait');

  await connectNow(page).click();
  const answered = page.waitForResponse('**/api/enquiry');
  release();
  await answered;
  await fill(page, 'overlap@plant.in');
  await page.getByRole('button', { name: 'Ok' }).click();
  await expect(page.locator('.Toastify__toast')).toHaveText([
    /^Success: Annual Returns/,
    /^Failed: The form on this page/,
  ]);
  await expect(form.getByRole('alert')).toContainText('Something bad happened');
});

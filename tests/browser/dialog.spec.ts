import type { Page } from '@playwright/test';
import { ENQUIRY_TO, expect, expectAccessible, PHONE, test, visit } from './fixtures';

const connectNow = (page: Page) => page.getByRole('link', { name: 'Connect Now: Annual Returns' });

async function open(page: Page) {
  await visit(page, '/');
  await connectNow(page).click();
  const dialog = page.getByRole('dialog', { name: 'Annual Returns' });
  await expect(dialog.getByLabel('Your name')).toBeFocused();
  return dialog;
}

test('the dialog sends an enquiry about the service that was clicked', async ({ page, mail }) => {
  const dialog = await open(page);
  await expect(dialog).toHaveAccessibleDescription(
    'Please fill the information and we will share details with you..',
  );
  expect((await dialog.boundingBox())?.width).toBe(350);
  await expect(dialog.getByRole('button', { name: 'Ok' })).toBeDisabled();

  await dialog.getByLabel('Your name').fill("K.V.S. D'Souza");
  await dialog.getByLabel('Your email').fill('dialog@plant.in');
  await dialog.getByLabel('Phone').fill('98765 43210');
  await dialog.getByRole('button', { name: 'Ok' }).click();

  await expect(page.getByRole('alert')).toContainText('Success');
  await expect(dialog).toBeHidden();
  await expect(connectNow(page)).toBeFocused();
  await expect
    .poll(() => mail.received.find(({ body }) => body.email === 'dialog@plant.in')?.body)
    .toEqual({
      name: "K.V.S. D'Souza",
      email: 'dialog@plant.in',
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

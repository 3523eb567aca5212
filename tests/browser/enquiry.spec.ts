import type { Page } from '@playwright/test';
import { ENQUIRY_TO, expect, expectAccessible, PHONE, test, visit } from './fixtures';

const form = (page: Page) => page.getByRole('form', { name: 'Enquiry' });
const sendButton = (page: Page) => form(page).getByRole('button', { name: 'Send Message' });

async function fill(page: Page, email: string) {
  await form(page).getByLabel('Your name').fill('प्रिया शर्मा');
  await form(page).getByLabel('Your email').fill(email);
  await form(page).getByLabel('Your Message').fill('Our consent lapses in March.\nPlease call.');
}

test('an enquiry reaches the mail API, and the form is locked meanwhile', async ({
  page,
  mail,
  sender,
}) => {
  await visit(page, '/contact');
  await expect(sendButton(page)).toBeDisabled();
  await fill(page, sender);
  await form(page).getByLabel('Phone').fill('+91 (0)22 2345 6789');
  await form(page).getByLabel('City').fill('Vapi');
  await form(page).getByLabel('Subject').fill('<b>Renewal</b>');

  let letThrough = () => {};
  const held = new Promise<void>((resolve) => (letThrough = resolve));
  await page.route('**/api/enquiry', (route) => held.then(() => route.continue()));
  await sendButton(page).click();
  await expect(page.getByRole('alert')).toHaveText('Wait Form submit is in progress');
  await expect(form(page).getByLabel('Your name')).toBeDisabled();
  letThrough();

  await expect(page.getByRole('alert')).toHaveText(
    'Success Thanks for sending email. We will contact you soon!',
  );
  await expect(page.getByText(/^Your reference is [A-Z]{2}-\d{5}$/)).toBeVisible();
  await expect(form(page).getByLabel('Your name')).toBeEnabled();
  await expect(form(page).getByLabel('Your Message')).toHaveValue('');
  await expect(form(page).locator('[aria-invalid]')).toHaveCount(0);
  await expect(sendButton(page)).toBeDisabled();
  await expect(sendButton(page)).toBeFocused();
  await expect
    .poll(() => mail.received.filter(({ body }) => body.email === sender).map(({ body }) => body))
    .toEqual([
      {
        name: 'प्रिया शर्मा',
        email: sender,
        city: 'Vapi',
        number: '+91 (0)22 2345 6789',
        subject: '<b>Renewal</b>',
        messsage: 'Our consent lapses in March.\nPlease call.',
        toMail: ENQUIRY_TO,
      },
    ]);
  await expectAccessible(page);
});

test('an incomplete form says what is missing, and takes the visitor to it', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await visit(page, '/contact');
  await sendButton(page).press('Enter');

  await expect(page.getByRole('alert')).toHaveText(
    'Failed Please add all required details in the Contact Form!',
  );
  await expect(form(page).getByLabel('Your name')).toBeFocused();
  await expect(form(page).getByLabel('Your email')).toHaveAccessibleDescription('Enter your email');
  await expect(form(page).locator('[aria-invalid]')).toHaveCount(3);
  await expectAccessible(page);

  await fill(page, 'priya@plant');
  await expect(form(page).getByLabel('Your email')).toHaveAccessibleDescription(
    'Enter a valid email',
  );
  await form(page).getByLabel('Your email').fill('priya@gmial.com');
  await expect(form(page).getByLabel('Your email')).toHaveAccessibleDescription(
    'Did you mean priya@gmail.com?',
  );
  await expect(sendButton(page)).toBeEnabled();
});

test('an overlong message is refused with its limit, and kept', async ({ page }) => {
  await visit(page, '/contact');
  await fill(page, 'long@plant.in');
  const message = form(page).getByLabel('Your Message');
  await message.fill('x'.repeat(10_001));
  await sendButton(page).press('Enter');
  await expect(message).toHaveAccessibleDescription('Use at most 10,000 characters');
  expect(await message.inputValue()).toHaveLength(10_001);
});

test('a failed send keeps the text, and can be tried again', async ({ page, allowedErrors }) => {
  allowedErrors.push(/ERR_FAILED/);
  await visit(page, '/contact');
  await fill(page, 'retry@plant.in');
  await page.route('**/api/enquiry', (route) => route.abort(), { times: 1 });
  await sendButton(page).click();
  await expect(page.getByRole('alert')).toContainText(
    'Something bad happened; please try again later.',
  );
  await expect(form(page).getByLabel('Your email')).toHaveValue('retry@plant.in');

  await sendButton(page).press('Enter');
  await expect(page.getByRole('alert')).toContainText('Success');
});

test('past the rate limit the visitor keeps the text and is given our number', async ({
  page,
  ownSite,
  allowedErrors,
}) => {
  allowedErrors.push(/status of 429/);
  const { url } = await ownSite({ ENQUIRY_RATE_LIMIT: '1' });
  await visit(page, `${url}/contact`);
  await fill(page, 'first@plant.in');
  await sendButton(page).press('Enter');
  await expect(page.getByRole('alert')).toContainText('Success');
  await fill(page, 'second@plant.in');
  await sendButton(page).press('Enter');
  await expect(page.getByRole('alert')).toContainText(/Too many enquiries.*call us on \+91/);
  await expect(form(page).getByLabel('Your email')).toHaveValue('second@plant.in');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test("'Connect Now' leads to the form, which comes back until it is right", async ({
    page,
    mail,
    allowedErrors,
    sender,
  }) => {
    allowedErrors.push(/status of 400/);
    await page.goto('/');
    await page.getByRole('link', { name: 'Connect Now: EPR Services' }).click();
    await expect(form(page).getByLabel('Subject')).toHaveValue('EPR Services');

    await fill(page, 'plain@');
    await sendButton(page).click();
    await expect(page.getByRole('alert')).toHaveText(
      'Please add all required details in the Contact Form!',
    );
    await expect(form(page).getByLabel('Your email')).toHaveAccessibleDescription(
      'Enter a valid email',
    );
    await expect(form(page).getByLabel('Your name')).toHaveValue('प्रिया शर्मा');

    await form(page).getByLabel('Your email').fill(sender);
    await sendButton(page).click();
    await expect(
      page.getByText('Thanks for sending email. We will contact you soon!'),
    ).toBeVisible();
    await expect
      .poll(() => mail.received.find(({ body }) => body.email === sender)?.body)
      .toMatchObject({
        subject: 'EPR Services',
        messsage: 'Our consent lapses in March.\nPlease call.',
      });
  });

  test('a request past 256 KB is refused, with what fitted kept', async ({
    page,
    allowedErrors,
  }) => {
    allowedErrors.push(/status of 413/);
    await page.goto('/contact');
    await fill(page, 'huge@plant.in');
    await form(page).getByLabel('Your Message').fill('word '.repeat(60_000));
    await sendButton(page).click();
    await expect(page.getByRole('alert')).toContainText('256 KB');
    await expect(form(page).getByLabel('Your email')).toHaveValue('huge@plant.in');
    expect((await form(page).getByLabel('Your Message').inputValue()).length).toBeGreaterThan(
      250_000,
    );
  });
});

test.describe("the phone's Enquire button", () => {
  test.use({ viewport: PHONE });
  const enquire = (page: Page) => page.getByRole('link', { name: 'Enquire', exact: true }).click();

  test("leads to the page's own form, and the mail names its service", async ({
    page,
    mail,
    sender,
  }) => {
    await visit(page, '/services/epr-services');
    await fill(page, sender);
    await form(page).getByLabel('Subject').fill('A question');
    await page.evaluate(() => scrollTo(0, 0));
    await enquire(page);
    await expect(form(page).getByLabel('Your name')).toBeInViewport();
    await sendButton(page).click();
    await expect
      .poll(() => mail.received.find(({ body }) => body.email === sender)?.body)
      .toMatchObject({ subject: 'A question', messsage: expect.stringContaining('EPR Services') });
  });

  test("carries the checker's result", async ({ page }) => {
    await visit(page, '/compliance-check/result?site=industry&category=red');
    await enquire(page);
    await expect(form(page).getByLabel('Your Message')).toHaveValue(/Pollution category: Red/);
    await expect(page.locator('[name=checker]')).toHaveValue(/category=red/);
  });
});

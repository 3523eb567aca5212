import type { Page } from '@playwright/test';
import { aPdf } from '../support/cv-files';
import { expect, expectAccessible, PHONE, test, visit } from './fixtures';

const OPENING = '/about/career/laboratory-analyst';
const form = (page: Page) => page.getByRole('form', { name: 'Application' });

async function apply(page: Page, email: string, cv: Buffer) {
  await form(page).getByLabel('Your name').fill('முருகன்');
  await form(page).getByLabel('Your email').fill(email);
  await form(page).getByLabel('Anything to add').fill('I can join in May.');
  await send(page, cv);
}

async function send(page: Page, buffer: Buffer) {
  await form(page)
    .getByLabel('Your CV')
    .setInputFiles({ name: 'cv.pdf', mimeType: 'application/pdf', buffer });
  await form(page).getByRole('button', { name: 'Send application' }).click();
}

test('an applicant on a phone finds a post, is told what is wrong, and applies', async ({
  page,
  mail,
  allowedErrors,
  context,
  sender,
}) => {
  allowedErrors.push(/status of 400/, /ERR_FAILED/);
  await page.setViewportSize(PHONE);
  await visit(page, '/about/career');
  await page.getByRole('link', { name: /Read and apply.*Laboratory Analyst/ }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Laboratory Analyst');
  await expect(page.getByRole('definition').last()).toHaveText('31 March 2030');

  await form(page).getByRole('button').last().click();
  await expect(page.getByRole('alert')).toContainText('has not been sent');
  await expect(form(page).getByLabel('Your name')).toBeFocused();
  await expect(form(page).getByLabel('Your name')).toHaveAccessibleDescription('Enter your name');
  await expectAccessible(page);

  await apply(page, sender, Buffer.from('<html>not a CV</html>'));
  await expect(form(page).getByLabel('Your CV')).toHaveAccessibleDescription(/not a PDF or Word/);

  await page.route('**/api/application/*', (route) => route.abort(), { times: 1 });
  await send(page, aPdf());
  await expect(page.getByRole('alert')).toContainText('Something bad happened');

  // The text and the file are both still there.
  await form(page).getByRole('button', { name: 'Send application' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Application sent');
  await expect
    .poll(() => mail.received.find(({ body }) => body.email === sender)?.body)
    .toMatchObject({
      subject: 'Application: Laboratory Analyst',
      messsage: expect.stringMatching(/^I can join in May.\n\nThe CV is in the inbox/),
    });
  expect(await context.cookies()).toEqual([]);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a CV over 5 MB is refused with the text kept, and one of 5 MB is taken', async ({
    page,
    mail,
    allowedErrors,
    sender,
  }) => {
    allowedErrors.push(/status of 400/);
    await page.goto(OPENING);
    await apply(page, sender, aPdf(6 * 1024 * 1024));
    await expect(form(page).getByLabel('Your CV')).toHaveAccessibleDescription(/over 5 MB/);
    await expect(form(page).getByRole('alert')).toBeInViewport();
    await expect(form(page).getByLabel('Anything to add')).toHaveValue('I can join in May.');

    await send(page, aPdf(5 * 1024 * 1024));
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Application sent');
    await expect.poll(() => mail.received.map(({ body }) => body.email)).toContain(sender);
  });
});

test('a post past its closing date leaves the list and takes no application', async ({
  page,
  ownSite,
  allowedErrors,
}) => {
  allowedErrors.push(/status of 410/);
  const { url, client } = await ownSite();
  await visit(page, url + OPENING);
  await client.patch('opening-laboratory-analyst').set({ closingDate: '2020-01-31' }).commit();
  await client.create({ _type: 'opening', title: 'Bare post', slug: { current: 'bare' } });

  await apply(page, 'late@home.example', aPdf());
  await expect(page.getByRole('alert')).toContainText('no longer open');

  await page.reload();
  await expect(page.getByText('Applications for this post have closed.')).toBeVisible();
  await expect(form(page)).toHaveCount(0);

  await page.getByRole('link', { name: 'See current openings' }).click();
  const posts = page.locator('#openings').getByRole('heading', { level: 3 });
  await expect(posts).toHaveText(['Bare post', 'Environmental Engineer']);
  await page.getByRole('link', { name: /Read and apply.*Bare post/ }).click();
  await expect(form(page)).toBeVisible();
});

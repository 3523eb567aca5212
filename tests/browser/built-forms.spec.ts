import type { Page } from '@playwright/test';
import { aPdf } from '../support/cv-files';
import { formPage, formSection } from '../support/forms';
import { expect, expectAccessible, PHONE, ready, test, visit } from './fixtures';

const pdf = (name: string, buffer = aPdf()) => ({ name, mimeType: 'application/pdf', buffer });
const sendButton = (page: Page) => page.getByRole('button', { name: 'Send to a consultant' });

test.use({ viewport: PHONE });

test('a notice is sent with only a phone number, and with pages added one at a time', async ({
  page,
  mail,
  allowedErrors,
}) => {
  allowedErrors.push(/status of 400/);
  await visit(page, '/received-a-notice');
  const [phone, email] = [page.getByLabel('Phone'), page.getByLabel('Your email')];
  await sendButton(page).click();
  for (const input of [phone, email])
    await expect(input).toHaveAccessibleDescription(
      /^Enter a phone or an email.*whichever you have/,
    );
  await expect(page.getByLabel('A show-cause notice')).toHaveAccessibleDescription('Choose one');

  await page.getByLabel('Your name').fill('Meera Joshi');
  await phone.fill('98765 43210');
  await expect(email).not.toHaveAttribute('aria-invalid');
  await page.getByText('A refusal of consent').click();
  const files = page.getByLabel('A copy of the notice');
  for (const file of [pdf('one.pdf'), pdf('fake.pdf', Buffer.from('Text')), pdf('two.pdf')]) {
    await files.setInputFiles(file);
    await expect(page.getByRole('button', { name: `Remove ${file.name}` })).toBeVisible();
  }
  await sendButton(page).click();
  await expect(files).toHaveAccessibleDescription(/^“fake.pdf” is not a PDF/);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Remove fake.pdf' }).click();
  await sendButton(page).dblclick();
  await expect(page).toHaveURL(/\/enquiry\/sent\/notice\?reference=/);
  await expect(page.getByText(/Your reference is [A-Z]{2}-\d{5}/)).toBeVisible();
  await ready(page);
  await expectAccessible(page);
  const mailed = () => mail.received.filter(({ body }) => body.name === 'Meera Joshi');
  await expect.poll(mailed).toHaveLength(1);
  expect(mailed()[0]!.body.messsage).toMatch(/A refusal of consent[^]*one\.pdf[^]*two\.pdf/);

  await page.goBack();
  await expect(page.getByLabel('Your name')).toBeEmpty();
  await expect(page.getByLabel('A refusal of consent')).not.toBeChecked();
});

test('files lost in a reload are asked for, an upload shows how far it is, and a cut network keeps the reference', async ({
  page,
  allowedErrors,
}) => {
  allowedErrors.push(/ERR_FAILED/);
  await visit(page, '/received-a-notice');
  await page.getByRole('link', { name: 'Send us the notice' }).click();
  await expect(page.getByLabel('Your name')).toBeInViewport();
  await page.getByLabel('Your name').fill('Gita Rao');
  await page.getByLabel('Phone').fill('98765 43210');
  await page.getByText('A refusal of consent').click();
  const files = page.getByLabel('A copy of the notice');
  const large = pdf('large.pdf', Buffer.concat([aPdf(), Buffer.alloc(300_000, ' ')]));
  await files.setInputFiles(large);
  await page.reload();
  await page.reload();
  await ready(page);
  await sendButton(page).click();
  await expect(page.getByText('The files that you chose earlier could not be kept')).toBeVisible();
  await expect(files).toBeFocused();

  await files.setInputFiles(large);
  const network = await page.context().newCDPSession(page);
  const slow = { offline: false, latency: 0, downloadThroughput: -1 };
  await network.send('Network.emulateNetworkConditions', { ...slow, uploadThroughput: 20_000 });
  await page.route('/healthz', (route) => route.abort());
  await sendButton(page).click();
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', /^0\.\d/);
  await network.send('Network.emulateNetworkConditions', { ...slow, uploadThroughput: -1 });
  await page.waitForEvent('requestfailed');
  await expect(page.getByText(/Your reference is [A-Z]{2}-\d{5}/)).toBeVisible();
  await expect(page.getByRole('progressbar')).toBeHidden();
  expect(page.url()).toContain('/received-a-notice');
});

test('each form on a page keeps its own draft, though staff change it', async ({
  page,
  ownSite,
}) => {
  const site = await ownSite();
  const sections = (title: string) => [
    formSection('first', { title }),
    formSection('second', { title: 'Second' }),
    { _key: 'spec', _type: 'enquiryForm', heading: 'Connect with Us' },
  ];
  await site.client.create(formPage('audit', sections('First')));
  await visit(page, `${site.url}/audit`);
  const [first, second] = [/^First/, 'Second'].map((name) => page.getByRole('form', { name }));
  await first!.getByLabel('Name of the unit').fill('Unit 2');
  await first!.getByLabel('Zone').selectOption('C');
  for (const label of ['Orange', 'Oil', 'Tyres', 'Please visit us'])
    await first!.getByLabel(label).check();
  await second!.getByLabel('Red', { exact: true }).check();

  await site.client.createOrReplace(formPage('audit', sections('First, reworded')));
  await visit(page, `${site.url}/audit`);
  await expect(first!).toHaveAccessibleName('First, reworded');
  const filled = (form: HTMLFormElement) =>
    [...new FormData(form)].flatMap(([name, value]) =>
      name.startsWith('q_') && typeof value === 'string' && value ? value : [],
    );
  expect(await first!.evaluate(filled)).toEqual(['Unit 2', 'Orange', 'C', 'Oil', 'Tyres', 'Yes']);
  expect(await second!.evaluate(filled)).toEqual(['Red']);
  await expectAccessible(page);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a refused form comes back as typed, and is then sent once', async ({
    page,
    mail,
    allowedErrors,
  }) => {
    allowedErrors.push(/status of 400/);
    await page.goto('/received-a-notice');
    await page.getByLabel('Your name').fill('Farhan Ali');
    await page.getByLabel('Phone').fill('98765');
    await page.getByLabel('A show-cause notice').check();
    await page.getByLabel('When did it reach you?').fill('3-2-27');
    await sendButton(page).click();

    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Send an enquiry');
    await expect(page.getByRole('alert')).toContainText('Any files must be chosen again');
    await expect(page.getByLabel('Phone')).toHaveAccessibleDescription(/all 10 digits/);
    await page.getByLabel('Phone').fill('98765 43210');
    await page.getByLabel('A copy of the notice').setInputFiles([pdf('a.pdf'), pdf('b.pdf')]);
    await sendButton(page).click();
    const reference = await page.locator('main strong').innerText();
    await page.reload();
    await expect(page.locator('main strong')).toHaveText(reference);

    const mailed = () => mail.received.filter(({ body }) => body.name === 'Farhan Ali');
    await expect.poll(mailed).toHaveLength(1);
    expect(mailed()[0]!.body.messsage).toMatch(/show-cause[^]*3 February 2027[^]*b\.pdf/);
  });
});

import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { unzipSync } from 'fflate';
import { aPdf } from '../support/cv-files';
import { accept, answerWith, startMailApi } from '../support/mail-api';
import { ADMIN } from '../support/site';
import { ENQUIRY_TO, expect, expectAccessible, PHONE, test, visit } from './fixtures';

async function post(address: string, fields: Record<string, string | File>) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  expect((await fetch(address, { method: 'POST', body })).status).toBe(200);
}

async function signIn(page: Page, url: string) {
  await page.request.post(`${url}/staff/login?next=/staff/inbox`, { form: ADMIN });
  await visit(page, `${url}/staff/inbox`);
}

async function downloadBy(page: Page, click: () => Promise<void>) {
  const [download] = await Promise.all([page.waitForEvent('download'), click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

const names = (page: Page) => page.getByRole('list', { name: 'Enquiries' }).getByRole('heading');

test('staff on a phone find an enquiry, answer it and see to its mail', async ({
  page,
  ownSite,
}) => {
  const api = await startMailApi({ answer: answerWith(503, '<b>mailbox full</b>') });
  const { url } = await ownSite({ MAIL_API_URL: api.url, ENQUIRY_TO });
  await post(`${url}/api/enquiry`, {
    name: 'प्रिया शर्मा',
    email: 'priya@plant.example',
    number: '098765-43210',
    messsage: '<img src=x onerror=alert(1)>',
    service: 'ESG',
    page: '/services/esg',
  });
  await post(`${url}/api/enquiry`, {
    name: 'Robot',
    email: 'r@x.example',
    messsage: 'Hi',
    ref_note: 'x',
  });
  await expect.poll(() => api.received.length).toBeGreaterThan(0);

  await page.setViewportSize(PHONE);
  await signIn(page, url);
  await expect(page.getByText('Mail is failing.')).toBeVisible();
  await expect(names(page)).toHaveText(['प्रिया शर्मा']);
  await expect(page.getByRole('link', { name: /^Call/ })).toHaveAttribute(
    'href',
    'tel:+919876543210',
  );
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Filter' }).click();
  await page.getByRole('link', { name: 'Spam (1)' }).click();
  await expect(names(page)).toHaveText(['Robot']);
  await page.getByRole('link', { name: 'All', exact: true }).click();
  await expect(names(page)).toHaveText(['प्रिया शर्मा']);
  await page.getByLabel('Show').selectOption('Job applications');
  await page.getByRole('link', { name: 'Show everything' }).click();
  await expect(page.getByLabel('Show')).toHaveValue('');
  await page.getByRole('searchbox').fill('+91 98765 43210');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/q=/);
  await names(page).getByRole('link').click();

  await expect(page.getByText('<img src=x onerror=alert(1)>')).toBeVisible();
  await expect(page.getByRole('link', { name: '/services/esg' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Reply by e-mail' })).toHaveAttribute(
    'href',
    /^mailto:priya@plant.example\?subject=Re/,
  );
  await page.getByRole('button', { name: 'Won' }).click();
  await expect(page.getByRole('button', { name: 'Won', pressed: true })).toBeVisible();
  await page.getByLabel('Add a note').fill('Quoted on Monday.');
  await page.getByRole('button', { name: 'Save note' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Quoted on Monday.' })).toBeVisible();
  await expect(page.getByLabel('Add a note')).toHaveValue('');
  await expect(page.getByText('Last error: The mail API answered 503.')).toBeVisible();
  await page.getByText('What the mail service said').click();
  await expect(page.getByText('<b>mailbox full</b>')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Send again' }).click();
  api.answer = accept;
  await expect(async () => {
    await page.reload();
    expect(await page.getByText('The mail service took it').count()).toBe(1);
  }).toPass();
  await expect(page.getByText('Mail is failing.')).toHaveCount(0);

  await visit(page, `${url}/staff/inbox/chart`);
  await expect(page).toHaveURL(`${url}/staff/report?period=13-weeks`);
  await expect(page.getByRole('row', { name: /^ESG \S+ 1 1 ₹0$/ })).toBeVisible();
  await api.close();
});

test("an admin downloads a CV and the CSV, then exports, locks and erases one person's data", async ({
  page,
  ownSite,
}) => {
  const { url } = await ownSite();
  const person = { name: 'முருகன்', email: 'murugan@home.example', number: '+91 98765 43210' };
  await post(`${url}/api/enquiry`, { name: '=1+1', email: 'o@plant.example', messsage: 'Hello' });
  await post(`${url}/api/application/laboratory-analyst`, {
    ...person,
    cv: new File([aPdf()], 'என் CV.pdf'),
  });

  await signIn(page, url);
  await expect(page.getByText('Mail is not set up.')).toBeVisible();
  const csv = await downloadBy(page, () => page.getByRole('link', { name: 'Export CSV' }).click());
  expect(parse(csv.bytes, { bom: true, columns: true })).toMatchObject([
    { Name: person.name, Phone: `'${person.number}` },
    { Name: "'=1+1" },
  ]);

  await page.getByRole('link', { name: person.name, exact: true }).click();
  const cvLink = page.getByRole('link', { name: 'என் CV.pdf' });
  const cvAddress = url + (await cvLink.getAttribute('href'));
  const cv = await downloadBy(page, () => cvLink.click());
  expect(cv.bytes).toEqual(aPdf());

  const fromWork = { ...person, email: 'm@work.example', number: '098765-43210', messsage: 'Hi' };
  await post(`${url}/api/enquiry`, fromWork);
  await page.getByRole('link', { name: /Export or erase/ }).click();
  await expect(page.getByRole('heading', { name: '2 records' })).toBeVisible();
  await expectAccessible(page);
  const copy = await downloadBy(page, () =>
    page.getByRole('button', { name: 'Download a copy' }).click(),
  );
  expect(Object.keys(unzipSync(copy.bytes))).toHaveLength(5);

  await page.setViewportSize({ width: 360, height: 560 });
  await page.getByLabel('I know that this cannot be undone').check();
  await page.getByRole('button', { name: /Lock or erase/ }).click();
  await expect(page.getByText('0 erased, 2 locked.')).toBeInViewport();
  const lockedCv = await page.request.get(cvAddress);
  expect(lockedCv.status()).toBe(404);
  expect(await lockedCv.text()).toContain('erased or locked, or the link is wrong.</p>');

  await expect(page.getByLabel('I know that this cannot be undone')).not.toBeChecked();
  await page.getByLabel('I know that this cannot be undone').check();
  await page.getByRole('button', { name: 'Erase the ticked records' }).click();
  await expect(page.getByText('2 erased, 0 locked.')).toBeVisible();
  await expect(page.getByText('No record has that whole address or number.')).toBeVisible();
  await page.getByRole('link', { name: 'Back to the inbox' }).click();
  await expect(names(page)).toHaveText(['=1+1']);
});

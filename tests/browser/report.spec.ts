import { readFile } from 'node:fs/promises';
import { ADMIN } from '../support/site';
import { expect, expectAccessible, PHONE, test, visit } from './fixtures';

test('an advert’s lead is won, reported on a phone and exported for Google Ads', async ({
  page,
  ownSite,
  allowedErrors,
}) => {
  allowedErrors.push(/status of 400/);
  const { url, client } = await ownSite();
  const campaign = `<b>${'renewal_'.repeat(15)}`;
  const arrival = new URLSearchParams({ gclid: 'Cj0abc', utm_campaign: campaign }).toString();
  const form = { name: 'Priya', email: 'priya@plant.example', messsage: 'Hello', arrival };
  await page.request.post(`${url}/api/enquiry`, { form });
  await page.request.post(`${url}/staff/login?next=/staff/inbox`, { form: ADMIN });
  await page.setViewportSize(PHONE);
  await visit(page, `${url}/staff/inbox`);
  await page.getByRole('link', { name: 'Priya' }).first().click();
  await page.getByLabel('Quoted value').fill('12 cr');
  await page.getByRole('button', { name: 'Won' }).click();
  await expect(page.getByRole('button', { name: 'Won', pressed: true })).toBeVisible();

  await page.getByRole('link', { name: 'Report', exact: true }).click();
  await expect(page.getByRole('row', { name: `${campaign} – 1 1 ₹12,00,00,000` })).toBeVisible();
  await expect(page.getByText(/^No visit was counted in this period/)).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  await expectAccessible(page);

  await client.patch('siteSettings').set({ countVisits: false }).commit();
  await page.getByText('Choose your own dates').click();
  await page.getByLabel('Last day').fill('2020-01-01');
  await page.getByRole('button', { name: 'Show' }).click();
  await expect(page.getByText('The last day is before the first.')).toBeVisible();
  await page.getByRole('link', { name: 'Last month' }).click();
  await expect(page.getByText('No lead came in this period.')).toBeVisible();
  await expect(page.getByText('Counting is switched off')).toBeVisible();

  await page.getByRole('link', { name: 'Export for Google Ads' }).click();
  await page.getByLabel('Conversion name').fill('Won work');
  await expectAccessible(page);
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download the file' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toMatch(
    /\r\nCj0abc,Won work,[\dT:-]{19}\+0530,[A-Z]{2}-\d{5},120000000,INR,,\r\n$/,
  );
});

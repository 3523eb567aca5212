import { addDays, todayInIndia } from '../../domain/time/days';
import { openRecords } from '../../server/platform/storage/records';
import type { Store } from '../../server/records/reminders/tables';
import { ADMIN } from '../support/site';
import { aSite, insertSubscribers } from '../support/subscribers';
import { expect, expectAccessible, PHONE, test, visit } from './fixtures';

test('a renewal becomes a lead on a phone, and its subscriber is then erased', async ({
  page,
  ownSite,
}) => {
  const { url, dataDir } = await ownSite();
  const consent = { kind: 'consent-expiry', label: 'Consent', day: addDays(todayInIndia(), 200) };
  const sites = [aSite({ dates: [consent] })];
  const records = await openRecords({ dataDir });
  await insertSubscribers(records as Store, [
    { email: 'ehs@mill.example', consent: 'You may call me.', sites },
    { email: 'quiet@mill.example', sites },
  ]);
  await records.destroy();
  const link = (name: string | RegExp) => page.getByRole('link', { name, exact: true });
  await page.request.post(`${url}/staff/login?next=/staff/inbox`, { form: ADMIN });
  await page.setViewportSize(PHONE);

  await visit(page, `${url}/staff/inbox`);
  const more = page.getByRole('button', { name: 'More' });
  await more.click();
  await link('Reminders').click();
  await expect(page.getByText('Reminders cannot be mailed.')).toBeVisible();
  await expectAccessible(page);
  await link('Back to the inbox').click();
  await more.click();
  await link('Renewals due').click();
  await expect(page.getByText('Not named: 1 date, of 1 person')).toBeVisible();
  expect(await (await page.request.get(page.url())).text()).not.toContain('quiet@');
  await page.getByRole('button', { name: /Make a lead/ }).dblclick();
  await expect(page.getByText('The lead is in the inbox.')).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  await expectAccessible(page);

  await link(/^Open /).click();
  await expect(page.getByText('“You may call me.”')).toBeVisible();
  await expect(page.getByRole('term').filter({ hasText: 'Service' })).toBeVisible();
  await link(/Export or erase/).click();
  await expect(page.getByRole('heading', { name: '2 records' })).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('I know that this cannot be undone').check();
  await page.getByRole('button', { name: /Lock or erase/ }).click();
  await expect(page.getByText('1 erased, 1 locked.')).toBeVisible();
});

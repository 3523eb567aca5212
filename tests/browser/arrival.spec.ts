import type { Page } from '@playwright/test';
import type { RunningSite } from '../support/site';
import { stored } from '../support/visits';
import { comeFromElsewhere, follow } from './adverts';
import { expect, FORM_ISLAND, ready, test, visit } from './fixtures';

const ADVERT = '?utm_source=Google&utm_campaign=Consent+Renewal&gclid=Cj0-K_x';
const FROM_ADVERT = { source: 'google', campaign: 'consent renewal', gclid: 'Cj0-K_x' };

async function enquire(page: Page, email: string) {
  const form = page.getByRole('form', { name: 'Enquiry' });
  await form.getByLabel('Your name').fill('Kavitha');
  await form.getByLabel('Your email').fill(email);
  await form.getByLabel('Message').fill('Please call.');
  await form.getByRole('button', { name: 'Send Message' }).click({ force: true });
}

const leadOf = (site: RunningSite, email: string) =>
  expect.poll(() => stored(site, `select * from enquiry where email = '${email}'`)[0]);

test('an advert follows its visitor through a redirect and two pages into the dialog', async ({
  page,
  site,
  context,
  sender,
}) => {
  await comeFromElsewhere(page, `${site.url}/About/${ADVERT}`);
  await follow(page, '/contact');
  await page.reload();
  await visit(page, '/');
  await page.getByRole('link', { name: 'Connect Now: Annual Returns' }).click();
  await page.getByRole('dialog').getByLabel('Your name').fill('Kavitha');
  await page.getByRole('dialog').getByLabel('Your email').fill(sender);
  await page.getByRole('button', { name: 'Ok' }).click();
  await leadOf(site, sender).toMatchObject({
    ...FROM_ADVERT,
    utm_campaign: 'Consent Renewal',
    referrer: 'localhost',
    landing_page: '/about',
  });
  expect(await context.cookies()).toEqual([]);
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('private');
});

test('the latest advert counts, whatever Back or another site does next', async ({
  page,
  site,
  sender,
}) => {
  await visit(page, '/contact?utm_source=earlier&utm_term=earlier');
  await visit(page, `/about${ADVERT}`);
  await page.goBack();
  await page.reload();
  await comeFromElsewhere(page, `${site.url}/contact`);
  await enquire(page, sender);
  await leadOf(site, sender).toMatchObject({ ...FROM_ADVERT, utm_term: '' });
});

test('a link opened in a new tab takes the arrival of its own tab', async ({
  page,
  site,
  context,
  sender,
}) => {
  await visit(await context.newPage(), '/terms?utm_source=another+tab');
  await visit(page, `/${ADVERT}`);
  await follow(page, '/about');
  await ready(page);
  const opening = context.waitForEvent('page');
  await page.locator('footer a[href="/contact"]').first().click({ button: 'middle' });
  const tab = await opening;
  await tab.waitForFunction(() => sessionStorage.getItem('arrival'));
  await enquire(tab, sender);
  await leadOf(site, sender).toMatchObject({ ...FROM_ADVERT, landing_page: '/' });
});

test('a typed address is direct, also when the form goes without its island', async ({
  page,
  site,
  allowedErrors,
  sender,
}) => {
  allowedErrors.push(/island-form/);
  await page.route(FORM_ISLAND, (route) => route.abort());
  await visit(page, '/about');
  await follow(page, '/contact');
  await ready(page);
  await enquire(page, sender);
  await page.waitForURL('**/enquiry/sent*');
  await leadOf(site, sender).toMatchObject({ source: 'direct', landing_page: '/about' });
});

test('with storage refused, an advert lasts for one more page', async ({ page, site, sender }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'sessionStorage', {
      get() {
        throw new DOMException('Refused', 'SecurityError');
      },
    }),
  );
  await visit(page, `/about${ADVERT}`);
  await follow(page, '/contact');
  await enquire(page, sender);
  await leadOf(site, sender).toMatchObject({ ...FROM_ADVERT, landing_page: '/about' });
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test("the form's own page keeps its advert, through two refusals", async ({
    page,
    site,
    allowedErrors,
    sender,
  }) => {
    allowedErrors.push(/status of 400/);
    await comeFromElsewhere(page, `${site.url}/Contact${ADVERT}`);
    for (const email of ['wrong', 'still wrong']) {
      await Promise.all([page.waitForEvent('load'), enquire(page, email)]);
    }
    await enquire(page, sender);
    await leadOf(site, sender).toMatchObject({
      ...FROM_ADVERT,
      landing_page: '/contact',
    });
  });

  test('an arrival on an earlier page is unknown, and not direct', async ({
    page,
    site,
    sender,
  }) => {
    await comeFromElsewhere(page, `${site.url}/about${ADVERT}`);
    await follow(page, '/contact');
    await enquire(page, sender);
    await leadOf(site, sender).toMatchObject({ source: '', landing_page: '' });
  });
});

import type { Page } from '@playwright/test';
import { ADMIN, type RunningSite } from '../support/site';
import { BROWSER, totals, type Totals } from '../support/visits';
import { comeFromElsewhere, follow } from './adverts';
import { expect, ready, test, visit } from './fixtures';

test.use({ userAgent: BROWSER['User-Agent'] });

const ADVERT = '?utm_source=Google&utm_campaign=Consent+Renewal&gclid=Cj0-K_x';
const FROM_ADVERT = { source: { google: 1 }, campaign: { 'consent renewal': 1 } };

/** A page that was prefetched tells of itself once it runs, so each one is given time to. */
async function settled(page: Page) {
  await page.waitForLoadState('networkidle');
}

async function finalTotals(page: Page, site: RunningSite): Promise<Totals> {
  await settled(page);
  await page.close();
  await site.stop();
  return totals(site);
}

/** Rests the pointer on a link until its page has been fetched ahead. */
async function reachFor(page: Page, site: RunningSite, path: string) {
  await page.locator(`footer a[href="${path}"]`).first().hover();
  // The log has only what the page cache could not answer, which is each page's first request.
  await expect.poll(() => site.output()).toContain(`GET ${path}"`);
}

/** Taps each kind of link twice, without handing it to a dialler or to WhatsApp. */
async function tapBoth(page: Page) {
  await page.evaluate(() => addEventListener('click', (event) => event.preventDefault()));
  for (const start of ['tel:', 'https://wa.me/']) {
    await page.locator(`a[href^="${start}"]:visible`).first().dblclick();
  }
}

const withWhatsApp = (site: RunningSite) =>
  site.client.patch('siteSettings').set({ whatsapp: '+91 98765 43210' }).commit();

for (const way of ['speculation rules', 'script'] as const) {
  test(`a walk is counted exactly, with pages fetched ahead by ${way}`, async ({
    page,
    ownSite,
  }) => {
    const site = await ownSite();
    await withWhatsApp(site);
    if (way === 'script') {
      await page.addInitScript(() => {
        HTMLScriptElement.supports = () => false;
        const rules = () => document.querySelector('[type=speculationrules]');
        addEventListener('load', () => rules()?.remove());
      });
    }
    const beacons: string[] = [];
    page.on('request', (sent) => sent.method() === 'POST' && beacons.push(sent.url()));

    await comeFromElsewhere(page, `${site.url}/About/${ADVERT}`);
    await page.reload();
    await ready(page);
    await reachFor(page, site, '/insights');
    await reachFor(page, site, '/contact');
    await follow(page, '/contact');
    await settled(page);
    await page.goBack();
    await page.goForward();
    await ready(page);
    await tapBoth(page);
    await expect.poll(() => beacons).toHaveLength(way === 'script' ? 2 : 3);

    expect(await finalTotals(page, site)).toEqual({
      ...FROM_ADVERT,
      landing: { '/about': 1 },
      view: { '/about': 2, '/contact': 1 },
      call: { '/contact': 1 },
      whatsapp: { '/contact': 1 },
    });
  });
}

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a check and a search that finds nothing each count once', async ({ page, ownSite }) => {
    const site = await ownSite();
    const step = '/compliance-check/site';
    await comeFromElsewhere(page, `${site.url}${step}?sector=unlisted&state=TG&${ADVERT.slice(1)}`);
    const finish = async () => {
      await page.locator('button[value=result]').click();
      await page.waitForURL('**/result?*');
    };
    await finish();
    await page.reload();
    await page.goBack();
    await finish();

    await page.goto(`${site.url}/search`);
    for (const words of ['consent', 'zzqqxx']) {
      await page.getByRole('searchbox').fill(words);
      await page.getByRole('searchbox').press('Enter');
      await page.waitForURL(`**?q=${words}`);
    }
    await page.reload();

    expect(await finalTotals(page, site)).toEqual({
      source: { google: 1, direct: 1 },
      campaign: FROM_ADVERT.campaign,
      landing: { [step]: 1, '/search': 1 },
      view: { [step]: 1, '/compliance-check/result': 3, '/search': 4 },
      check: { '': 1 },
      unfound: { '': 1 },
    });
  });
});

test('staff are not counted, nor is anyone once it is switched off', async ({ page, ownSite }) => {
  const site = await ownSite();
  await withWhatsApp(site);
  await page.request.post(`${site.url}/staff/login`, { form: ADMIN });
  await visit(page, `${site.url}/contact${ADVERT}`);
  await Promise.all([page.waitForResponse('**/api/count'), tapBoth(page)]);

  await page.context().clearCookies();
  await site.client.patch('siteSettings').set({ countVisits: false }).commit();
  const beacons: string[] = [];
  page.on('request', (sent) => sent.method() === 'POST' && beacons.push(sent.url()));
  await visit(page, `${site.url}/about${ADVERT}`);
  await reachFor(page, site, '/insights');
  await follow(page, '/insights');
  await ready(page);
  await tapBoth(page);
  expect(await finalTotals(page, site)).toEqual({});
  expect(beacons).toEqual([]);
});

import { afterAll, beforeAll, expect, it } from 'vitest';
import { FIXED_ROUTES } from '../domain/addresses/address-book';
import { addressOf } from '../domain/addresses/addresses';
import { isKeptForSite } from '../domain/addresses/redirects';
import { routeTable } from './support/route-table';
import { ADMIN, startSite, type RunningSite } from './support/site';

let site: RunningSite;
beforeAll(async () => void (site = await startSite()));
afterAll(() => site.remove());

async function answer(path: string): Promise<string> {
  const { status, headers } = await fetch(site.url + path, { redirect: 'manual' });
  return [status, headers.get('location')].filter(Boolean).join(' ');
}

const add = (from: string, href: string) => site.client.create({ _type: 'redirect', from, href });

it("a chain takes one step, and keeps the visitor's query", async () => {
  await add('/Old/Our Work.html', '/work');
  await add('/work', '/contact#enquiry');
  expect(await answer('/old/our%20work.html?from=card')).toBe('301 /contact?from=card#enquiry');
});

it('an address in another script, or on another site, is encoded', async () => {
  await add('/सेवाएँ', 'https://example.org/सेवाएँ');
  expect(await answer('/सेवाएँ?private=1')).toBe(`301 ${encodeURI('https://example.org/सेवाएँ')}`);
});

it('a page wins over a redirect, and an imported loop is a missing page', async () => {
  await add('/about', '/contact');
  await add('/ping', '/pong');
  await add('/pong', '/ping');
  expect([await answer('/about'), await answer('/ping')]).toEqual(['200', '404']);
});

it('old addresses that differ only by query are told apart, though a page is kept for their path', async () => {
  await add('/?p=123', '/about');
  await add('/page.php?id=1', '/contact');
  await add('/page.php?id=2', '/services');
  const answers = {
    '/': '200',
    '/?p=123': '301 /about',
    '/?utm_source=card&P=123&replytocom=4': '301 /about?utm_source=card&replytocom=4',
    '/?p=999': '200',
    '/page.php': '404',
    '/page.php?id=3': '404',
    '/page.php?id=1': '301 /contact',
    '/Page.php?id=2': '301 /services',
  };
  for (const round of ['first', 'from the cache']) {
    for (const [from, to] of Object.entries(answers)) {
      expect(await answer(from), `${from}, ${round}`).toBe(to);
    }
  }
});

it.each([
  ['/air&water.html', '/air%26water.html'],
  ['/café.html', '/caf%E9.html'],
  ['/feed', '/feed/'],
  ['/services/old-name', '/services/old-name'],
  ['/services/older-name', '/Services/Older-Name/'],
  ['/insights/x/y', '/insights/x/y'],
  ['/compliance-check/old', '/compliance-check/old'],
  ['/files/x.pdf', '/files/x.pdf'],
  ['/sitemap_index.xml', '/sitemap_index.xml'],
  ['/wp-content/uploads/*', '/wp-content/uploads/2020/01/A.pdf'],
  ['/assets/Brochure.pdf', '/assets/Brochure.pdf'],
])('a redirect from %s answers %s in one step', async (from, asked) => {
  await add(from, '/insights/feed.xml');
  // The first request after a change goes another way than those that follow it.
  const answers = [await answer(asked), await answer(`${asked}?gclid=1`)];
  expect(answers).toEqual(['301 /insights/feed.xml', '301 /insights/feed.xml?gclid=1']);
});

it("a whole folder's redirect leaves its pages and the built files alone", async () => {
  const script = /\/assets\/[\w.-]+/.exec(await (await fetch(site.url)).text())![0];
  const file = addressOf(await site.client.fetch('*[_type == "download"][0]'))!;
  const folders = ['/assets', '/services', '/files', '/compliance-check'];
  const added = await Promise.all(folders.map((folder) => add(`${folder}/*`, '/about')));
  for (const folder of folders) expect(await answer(`${folder}/gone`)).toBe('301 /about');
  for (const path of [script, file, '/services', '/services/esg', '/compliance-check/trade']) {
    expect(await answer(path), path).toBe('200');
  }
  await Promise.all(added.map(({ _id }) => site.client.delete(_id)));
});

it('the routes that a redirect may lead to are those that the site has', async () => {
  const patterns = (await routeTable()).map(({ pattern }) => pattern);
  const notForLinks = /[:*]|\/reminders\/(my|sent|dates)|\/(sectors|trades)\.json/;
  const fixed = patterns.filter((path) => !notForLinks.test(path) && !isKeptForSite(path));
  expect(FIXED_ROUTES).toEqual(expect.arrayContaining(fixed));
  for (const path of FIXED_ROUTES.filter((one) => !patterns.includes(one))) {
    expect(await answer(path), path).not.toBe('404');
  }
});

it('a page that is unpublished, moved and published again is found at its old address', async () => {
  const ids = { publishedId: 'away', draftId: 'drafts.away' };
  const act = (verb: 'publish' | 'unpublish') =>
    site.client.action({ actionType: `sanity.action.document.${verb}`, ...ids });
  const remembered = () => site.client.fetch('*[document._ref == "away"].from');
  await site.client.create({ _id: 'away', _type: 'page', slug: { current: 'here' } });

  await act('unpublish');
  expect(await answer('/here')).toBe('404');
  await act('publish');
  expect([await answer('/here'), await remembered()]).toEqual(['200', []]);

  await act('unpublish');
  await site.client.patch(ids.draftId).set({ 'slug.current': 'there' }).commit();
  expect(await answer('/here')).toBe('404');
  await act('publish');
  expect(await answer('/here')).toBe('301 /there');

  await add('/there', '/contact');
  await act('unpublish');
  expect(await answer('/there'), "staff's own redirect is not hidden").toBe('301 /contact');
});

it("in Preview alone, a page's published address leads to its draft's", async () => {
  const page = (_id: string, current: string) =>
    site.client.create({ _id, _type: 'page', slug: { current } });
  await Promise.all([page('team', 'team'), page('drafts.team', 'people')]);
  const signedIn = await fetch(`${site.url}/staff/login`, {
    method: 'POST',
    body: new URLSearchParams(ADMIN),
    redirect: 'manual',
  });
  const cookie = `${signedIn.headers.get('set-cookie')!.split(';')[0]}; ermc_preview=drafts`;

  const previewed = await fetch(`${site.url}/team?a=1`, { headers: { cookie } });
  expect([previewed.status, previewed.url]).toEqual([200, `${site.url}/people?a=1`]);
  expect([await answer('/team'), await answer('/people')]).toEqual(['200', '404']);
});

it("every kind of redirect keeps an advert's parameters, for that visitor alone", async () => {
  const advert = 'utm_source=Google&utm_campaign=consent+renewal&gclid=Cj0-K_x';
  await add('/offer', '/enquiry?service=esg#enquiry');
  await add('/webinar', 'https://example.org/join');
  const download = await site.client.fetch('*[_type == "download"][0]');
  const file = addressOf(download)!;
  const redirects = {
    '/offer': '301 /enquiry?service=esg&ADVERT#enquiry',
    '/webinar': '301 https://example.org/join?ADVERT',
    '/About/': '301 /about?ADVERT',
    '/compliance-check/variant': '302 /compliance-check/trade?ADVERT',
    [file.replace(/\w+$/, 'doc')]: `301 ${file}?ADVERT`,
  };
  for (const [from, to] of Object.entries(redirects)) {
    expect(await answer(`${from}?${advert}`)).toBe(to.replace('ADVERT', advert));
    expect(await answer(from)).toBe(to.replace(/.ADVERT/, ''));
  }
});

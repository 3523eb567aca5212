import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { BEACONS_A_MINUTE } from '../server/http/counting/beacon';
import { startSite } from './support/site';
import { BROWSER, totals } from './support/visits';

type Headers = Record<string, string>;

async function start() {
  const site = await startSite();
  onTestFinished(() => site.remove());
  // Not fetch, which puts its own `Sec-Fetch-Mode` and `Cache-Control` on a request.
  async function ask(path: string, headers: Headers = {}, method = 'GET', body?: string) {
    const sent = request(site.url + path, { method, headers: { ...BROWSER, ...headers } });
    const [answer] = (await once(sent.end(body), 'response')) as [IncomingMessage];
    const text = (await buffer(answer)).toString();
    return { status: answer.statusCode, etag: answer.headers.etag, text };
  }
  const inside = { 'Sec-Fetch-Site': 'same-origin' };
  return {
    site,
    ask,
    inside,
    tell: (said: Record<string, string>, headers: Headers = inside) =>
      ask('/api/count', headers, 'POST', new URLSearchParams(said).toString()),
    counted: () => site.stop().then(() => totals(site)),
  };
}

test('only a visitor who opens a real page is counted, cached or not', async () => {
  const { ask, counted } = await start();
  const { etag } = await ask('/about', { Referer: 'https://l.facebook.com/l.php?u=1' });
  expect((await ask('/about?z=1', { 'If-None-Match': etag! })).status).toBe(304);

  const notVisitors: Headers[] = [
    { 'User-Agent': 'Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)' },
    { 'User-Agent': 'AdsBot-Google (+http://www.google.com/adsbot.html)' },
    { 'User-Agent': 'WhatsApp/2.23.20.0' },
    { 'User-Agent': '' },
    { Cookie: 'ermc_preview=drafts' },
    { 'Sec-Purpose': 'prefetch;prerender' },
    { Purpose: 'prefetch' },
    { 'Sec-Fetch-Dest': 'iframe' },
    { Accept: '*/*' },
  ];
  for (const headers of notVisitors) await ask('/about', headers);
  await ask('/about', {}, 'HEAD');
  const notPages = ['/nowhere', '/insights/nowhere', '/About', '/sitemap.xml', '/staff/login'];
  for (const path of [...notPages, '/healthz', '/compliance-check/result?state=nowhere']) {
    await ask(path);
  }

  expect(await counted()).toEqual({
    view: { '/about': 2 },
    landing: { '/about': 2 },
    source: { 'facebook.com': 1, direct: 1 },
  });
});

test('a check is finished only from its questions, and typed words are never kept', async () => {
  const { site, ask, counted } = await start();
  const result = '/compliance-check/result';
  for (const from of [
    '/compliance-check/site',
    '/compliance-check/site?from=result',
    result,
    '/',
  ]) {
    await ask(`${result}?state=TG`, { Referer: site.url + from });
  }
  await ask(`${result}?state=TG`, { Referer: 'https://example.org/compliance-check/site' });
  await ask(`/search?q=${encodeURIComponent('consent data-unfound="true"')}`, {
    Referer: site.url,
  });
  expect(await counted()).toEqual({
    view: { [result]: 5, '/search': 1 },
    check: { '': 1 },
    source: { 'example.org': 1 },
    landing: { [result]: 1 },
  });
});

test('a beacon counts only for a real page, which need not be in the cache', async () => {
  const { ask, tell, inside, counted } = await start();
  await tell({ what: 'call', page: '/contact?utm_source=x' });
  await tell({ what: 'view', page: '/?gclid=X', referrer: 'https://www.google.com/' });
  const invented = ['/nowhere', '/insights/nowhere', '/About', '//about', '/staff/login', '/\0'];
  for (const page of [...invented, '/healthz', '/sitemap.xml']) {
    expect((await tell({ what: 'whatsapp', page })).status, page).toBe(204);
  }
  expect((await ask('/healthz')).text).toBe('ok');

  const refusals = [
    await tell({ what: 'check', page: '/' }),
    await tell({ what: 'call' }),
    await tell({ what: 'call', page: '/' }, { 'Sec-Fetch-Site': 'cross-site' }),
    await tell({ what: 'call', page: `/?${'x'.repeat(9000)}` }),
    await ask('/api/count', inside),
  ];
  expect(refusals.map(({ status }) => status)).toEqual([400, 400, 403, 413, 405]);
  expect(await counted()).toEqual({
    call: { '/contact': 1 },
    view: { '/': 1 },
    landing: { '/': 1 },
    source: { 'google ads': 1 },
  });
});

test('one address can send only so many beacons', async () => {
  const { ask, tell, counted } = await start();
  await ask('/about', {}, 'HEAD');
  const flood = Array.from({ length: BEACONS_A_MINUTE + 5 }, () =>
    tell({ what: 'call', page: '/about' }),
  );
  expect((await Promise.all(flood)).filter(({ status }) => status === 429)).toHaveLength(5);
  expect(await counted()).toEqual({ call: { '/about': BEACONS_A_MINUTE } });
});

test('Settings from before there was counting leave it off', async () => {
  const { site, ask, tell, counted } = await start();
  await site.client.patch('siteSettings').unset(['countVisits']).commit();
  await tell({ what: 'call', page: '/about' });
  await ask('/about?utm_source=x');
  await tell({ what: 'view', page: '/about' });
  expect(await counted()).toEqual({});
});

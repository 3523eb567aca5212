import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { MISSING_LIST_PATH } from '../domain/addresses/missing';
import { redirectId } from '../domain/addresses/redirects';
import { ADMIN, startSite, type RunningSite } from './support/site';
import { BROWSER, stored } from './support/visits';

let first: RunningSite;
let site: RunningSite;
let cookie: string;

/** Not fetch, which puts its own `Sec-Fetch-Mode` on a request. */
async function visit({ url }: RunningSite, path: string, headers = {}) {
  const sent = get(url + path, { headers: { ...BROWSER, ...headers } });
  const [answer] = (await once(sent, 'response')) as [IncomingMessage];
  await once(answer.resume(), 'end');
  return answer.headers.location;
}

async function staffPage(form?: Record<string, string>): Promise<string> {
  const post = form && { method: 'POST', body: new URLSearchParams(form) };
  return (await fetch(site.url + MISSING_LIST_PATH, { headers: { cookie }, ...post })).text();
}

beforeAll(async () => {
  first = await startSite();
  await visit(first, '/our-services.html?utm_source=card');
  await visit(first, '/our-services.html', { Referer: 'https://www.google.com/search?q=meera' });
  await visit(first, '/servcies?email=meera@example.com');
  for (const path of [
    '/',
    '/?p=123',
    '/news',
    '/wp-login.php',
    '/.env',
    '/products.php',
    '/team.html',
  ])
    await visit(first, path);
  await visit(first, '/crawled', { 'User-Agent': 'Googlebot/2.1' });
  // A stop stores what was counted.
  await first.stop();
  site = await startSite({ DATA_DIR: first.dataDir });
  const signIn = { method: 'POST', body: new URLSearchParams(ADMIN), redirect: 'manual' } as const;
  const { headers } = await fetch(`${site.url}/staff/login`, signIn);
  cookie = headers.get('set-cookie')!.split(';')[0]!;
});
afterAll(() => site.remove().then(() => first.remove()));

test('what visitors missed is kept, without probes, robots or anything about a person', () => {
  const query = 'select address, visits, linked_from from missing_address order by arrival';
  expect(stored<object>(site, query).map(Object.values)).toEqual([
    ['/our-services.html', 2, 'google.com'],
    ['/servcies', 1, ''],
    ['/?p=123', 1, ''],
    ['/news', 1, ''],
    ['/products.php', 1, ''],
    ['/team.html', 1, ''],
  ]);
});

test('staff are offered the likeliest page, and redirect to it once', async () => {
  const offered = [...(await staffPage()).matchAll(/name="to" value="(.*?)"/g)].map(([, to]) => to);
  expect(offered).toEqual(['/services', '/services', '/insights']);

  // It has the id that the new one would get, as staff have since changed its old address.
  const other = { _id: redirectId('/servcies'), _type: 'redirect', from: '/other', href: '/about' };
  await site.client.create(other);
  const draft = { _id: `drafts.${other._id}-2`, _type: 'redirect', from: '/servcies', href: '/se' };
  await site.client.create(draft);
  const press = { intent: 'redirect', address: '/servcies', to: '/services' };
  expect(await staffPage(press)).toContain('/servcies now leads to /services.');
  expect(await staffPage(press)).toContain('so nothing was changed');
  expect(await site.client.getDocument(draft._id)).toBeUndefined();
  expect(await visit(site, '/servcies')).toBe('/services');
  expect(await visit(site, '/other')).toBe('/about');
  expect(await staffPage()).not.toContain('/servcies');
});

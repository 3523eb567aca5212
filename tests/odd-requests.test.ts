import { afterAll, beforeAll, expect, test } from 'vitest';
import { eventually } from './support/enquiries';
import { APPLY_PATH, enquiryForm, signIn } from './support/operations';
import { samplePaths } from './support/pages';
import { head, openConnection } from './support/raw-http';
import { startSite, TOKEN, type RunningSite } from './support/site';

const API = '/cms/v2025-02-19';
const FORM = { 'Content-Type': 'application/x-www-form-urlencoded' };

let site: RunningSite;
let staff: { cookie: string };

beforeAll(async () => {
  site = await startSite({ TRUST_PROXY: '1' });
  staff = await signIn(site.url);
});
afterAll(() => site.remove());

const get = (path: string, headers = {}) => fetch(site.url + path, { headers, redirect: 'manual' });

/** Only a request that gets past the cache is given an id. */
const isCached = async (path: string) => !(await get(path)).headers.has('X-Request-Id');

async function expectNoErrorLogged(): Promise<void> {
  const id = (await get('/enquiry/sent')).headers.get('X-Request-Id')!;
  await eventually(() => expect(site.output()).toContain(id));
  const lines = site.output().slice(site.output().indexOf('{')).split('\n');
  expect(lines.filter((line) => /"level":[56]0|^[^{]/.test(line))).toEqual([]);
}

test.each<[string, number, Record<string, string>?]>([
  ['POST /xmlrpc.php', 405],
  ['POST /favicon.ico', 405],
  ['POST /assets/x.js', 404],
  ['POST /staff/inbox/1', 302],
  ['POST /staff/login', 403, { Origin: 'https://else.example' }],
  ['POST /api/enquiry', 413],
  [`POST ${API}/assets/files/production`, 401],
  ['GET /About', 301],
  ['GET /healthz', 200],
  ['GET /favicon.svg', 200],
  ['GET /contact', 200],
])('a body sent with %s gets %i, and the connection goes on', async (line, status, headers) => {
  const { send, statuses } = await openConnection(site.url);
  const body = Buffer.alloc(1_000_000, 'a');
  await send(head(line, { ...FORM, ...headers, 'Content-Length': body.length }));
  void send(body);
  void send(head('GET /healthz'));
  expect(await statuses(2)).toEqual([status, 200]);
});

test.each<[string, number, Record<string, string>?]>([
  ['TRACE /', 405],
  ['OPTIONS /api/enquiry', 405],
  ['PROPFIND /staff/login', 405],
  ['DELETE /about', 405],
  ['POST /sitemap.xml', 405],
  [`TRACE ${API}/data/query/production`, 401],
  ['OPTIONS *', 400],
  ['GET http://else.example/about', 400],
  ['GET /%', 404],
  ['GET /services/%E0%A4', 404],
  ['GET /share/%ff.jpg', 404],
  ['GET /staff/inbox/%ff', 404],
  ['POST /staff/inbox/%ff', 405],
  ['GET /studio/%zz', 400],
  ['GET /cms/images/local/production/%zz', 400],
  ['GET /staff/login', 400, { Host: 'a b' }],
  ['GET /staff/login', 400, { Host: 'user:secret@localhost' }],
  ['POST /enquiry', 400, { Host: 'localhost:99999' }],
  ['POST /enquiry', 400, { 'X-Forwarded-Host': '[' }],
  ['POST /enquiry', 400, { 'X-Forwarded-Proto': '?' }],
  ['GET /staff/login?_data=nothing', 403],
  ['POST /staff/login?_data=root', 405],
  ['POST /staff/login', 400, { 'Content-Type': 'multipart/form-data' }],
  [`POST ${APPLY_PATH}`, 415, { 'Content-Type': 'multipart/form-data; boundary=x' }],
  ['GET /favicon.ico', 412, { 'If-Match': '"other"' }],
])('%s is answered %i, and is no error of ours', async (line, status, headers) => {
  const { send, statuses } = await openConnection(site.url);
  await send(head(line, headers));
  expect(await statuses(1)).toEqual([status]);
  await expectNoErrorLogged();
});

test('a sender who hangs up halfway is no error of ours', async () => {
  const headers = {
    'Content-Type': 'multipart/form-data; boundary=x',
    'Content-Length': 1000,
    Authorization: `Bearer ${TOKEN}`,
    Expect: '100-continue',
  };
  const forms = [
    '/enquiry',
    '/api/enquiry',
    APPLY_PATH,
    '/staff/login',
    '/staff/login?_data=routes/staff_.login',
  ];
  for (const path of [
    ...forms,
    `${API}/data/mutate/production`,
    `${API}/assets/files/production`,
  ]) {
    const { socket, send, statuses } = await openConnection(site.url);
    await send(`${head(`POST ${path}`, headers)}--x\r\n`);
    await statuses(1);
    await get('/readyz');
    socket.destroy();
  }
  await expectNoErrorLogged();
});

test.each(['/favicon.ico', '/favicon.svg'])('%s is served in ranges', async (path) => {
  const whole = Buffer.from(await (await get(path)).arrayBuffer());
  async function part(range: string) {
    const response = await get(path, { range, 'accept-encoding': 'br' });
    return [response.status, Buffer.from(await response.arrayBuffer())];
  }
  expect(await part('bytes=0-0')).toEqual([206, whole.subarray(0, 1)]);
  expect(await part('bytes=-10')).toEqual([206, whole.subarray(-10)]);
  expect(await part('bytes=10-')).toEqual([206, whole.subarray(10)]);
  expect(await part('pages=1')).toEqual([200, whole]);
  for (const range of ['bytes=9-3', `bytes=${whole.length}-`]) {
    const { status, headers } = await get(path, { range });
    expect([status, headers.get('Content-Range')]).toEqual([416, `bytes */${whole.length}`]);
  }
  await expectNoErrorLogged();
});

test.each([
  ['br, gzip', 'br'],
  ['gzip, br;q=0', 'gzip'],
  ['identity', null],
])('a built file asked for with %s comes as %s', async (accepted, encoding) => {
  const response = await get('/favicon.svg', { 'accept-encoding': accepted });
  expect(response.headers.get('Content-Encoding')).toBe(encoding);
  expect(response.headers.get('Content-Type')).toBe('image/svg+xml');
  expect(await response.text()).toContain('<svg');
});

test.each([
  ['/contact/', '/contact'],
  ['/About?from=mail', '/about?from=mail'],
])('signed-in staff at %s are sent to %s, as visitors are', async (path, to) => {
  for (const headers of [{}, staff, { cookie: `${staff.cookie}; ermc_preview=drafts` }]) {
    expect((await get(path, headers)).headers.get('Location')).toBe(to);
  }
});

test('once an address has been missed, every real one is still found', async () => {
  await site.client.create({ _type: 'redirect', from: '/Old Page.html', href: '/about' });
  const missing = ['/wp-login.php', '/.env', '/services/x', '/insights/x/y', '/api/v1', '/staff/x'];
  const pages = new Set<string>();
  for (const path of missing) {
    const response = await get(path);
    expect([path, response.status]).toEqual([path, 404]);
    pages.add(await response.text());
  }
  expect([...pages]).toEqual([expect.stringContaining('error works!')]);

  const others = ['/home', '/robots.txt', '/enquiry/sent', '/share/about.jpg', '/staff/login'];
  const real = [...(await samplePaths(site.url)), ...others];
  // All at once on a cold cache, as a crawler might after a publish.
  const statuses = await Promise.all(real.map(async (path) => [path, (await get(path)).status]));
  expect(statuses).toEqual(real.map((path) => [path, 200]));
  expect((await get('/old%20page.html')).status).toBe(301);

  await site.client.create({ _type: 'service', title: 'X', slug: { current: 'x' } });
  expect((await get('/services/x')).status).toBe(200);
});

test('a 404 of a route is not rendered twice', async () => {
  expect((await get('/insights?page=999')).status).toBe(404);
  expect(await isCached('/insights?page=999')).toBe(true);
});

test('a flood is refused in part, and pages, enquiries and staff are not', async () => {
  await get('/about');
  const flood = Array.from({ length: 300 }, (_, count) =>
    get(`/enquiry?subject=${count}`, count % 2 ? { cookie: 'ermc_session=forged' } : {}),
  );
  const refused = await Promise.any(
    flood.map(async (asked) =>
      (await asked).status === 503 ? asked : Promise.reject(new Error()),
    ),
  );
  const others = await Promise.all([
    fetch(`${site.url}/api/enquiry`, { method: 'POST', body: enquiryForm('Kavitha') }),
    get('/staff/inbox', staff),
    get('/healthz'),
    get('/terms'),
    get('/compliance-check/result?site=building', { 'x-forwarded-for': '203.0.113.1' }),
  ]);
  expect(others.map(({ status }) => status)).toEqual([200, 200, 200, 200, 200]);
  expect(refused.headers.get('Retry-After')).toBe('5');
  expect(await refused.text()).toContain('<h1>The site is busy</h1>');

  await Promise.all(flood);
  expect(await isCached('/about?z=1')).toBe(true);
  await expectNoErrorLogged();
});

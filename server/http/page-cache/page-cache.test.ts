import { createServer } from 'node:http';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { listen } from '../../platform/listen';
import { createPageCache } from './page-cache';
import { isPublicRead } from './public-request';

const PUBLIC = { 'Cache-Control': 'public, max-age=0', 'Content-Type': 'text/html' };

/** A server whose pages say what `state.text` was when their render began. */
async function startCache(maxBytes = 1_000_000) {
  const cache = createPageCache(maxBytes);
  const state = {
    text: 'first',
    renders: 0,
    waiting: 0,
    gate: Promise.resolve(),
    init: { headers: PUBLIC } as ResponseInit,
  };
  const server = createServer((req, res) => {
    if (cache.serve(req, res)) return;
    if (!isPublicRead(req)) return res.end('personal');
    state.waiting++;
    cache
      .fill(req.url!, req, res, async (address) => {
        const { text, gate } = state;
        state.renders++;
        await gate;
        return new Response(`${text} ${address}`, state.init);
      })
      .catch(() => res.writeHead(500).end());
  });
  const url = `http://127.0.0.1:${await listen(server, 0, '127.0.0.1')}`;
  onTestFinished(() => void server.close().closeAllConnections());

  const get = (path: string, init?: RequestInit) => fetch(url + path, init);
  const read = async (path: string, init?: RequestInit) => (await get(path, init)).text();
  function closeGate() {
    let open = () => {};
    state.gate = new Promise((resolve) => (open = resolve));
    return open;
  }
  return { cache, state, get, read, closeGate };
}

afterEach(() => void vi.useRealTimers());

test('a burst on a cold page renders it once', async () => {
  const { state, read, closeGate } = await startCache();
  const open = closeGate();
  const burst = Promise.all(Array.from({ length: 20 }, () => read('/')));
  await vi.waitUntil(() => state.waiting === 20, { timeout: 30_000 });
  open();
  expect(new Set(await burst)).toEqual(new Set(['first /']));
  expect(state.renders).toBe(1);
});

test('a publish during a render leaves no stale page, even for those who come while it runs', async () => {
  const { cache, state, read, closeGate } = await startCache();
  const open = closeGate();
  const early = read('/');
  await vi.waitUntil(() => state.renders === 1, { timeout: 30_000 });
  Object.assign(state, { text: 'second', gate: Promise.resolve() });
  cache.empty();

  expect(await read('/')).toBe('second /');
  open();
  expect(await early).toBe('first /');
  expect(await read('/')).toBe('second /');
});

test('only a parameter that its route reads makes another page', async () => {
  const { state, read } = await startCache();
  expect(await read('/?utm_source=mail&z=1&q=x')).toBe('first /');
  expect(await read('/?page=2')).toBe('first /');
  expect(await read('/insights?gclid=2&p%61ge=%32')).toBe('first /insights?page=2');
  expect(await read('/insights?page=2&z')).toBe('first /insights?page=2');
  expect(await read('/compliance-check/rules/cto?site=x')).toBe(
    'first /compliance-check/rules/cto',
  );
  expect(state.renders).toBe(3);
});

test('a redirect is given the whole query of each visitor', async () => {
  const { state, read } = await startCache();
  state.init = { status: 301 };
  expect(await read('/old?from=a', { redirect: 'manual' })).toBe('first /old?from=a');
  expect(await read('/old?from=b', { redirect: 'manual' })).toBe('first /old?from=b');
});

test.each([
  ['/compliance-check/result?builtUp=', 200],
  ['/search?q=', 200],
  ['/missing-', 404],
])('%s… is kept for a while, and never in place of a real page', async (start, status) => {
  const { state, read } = await startCache(5000);
  const real = ['/', '/insights?page=2'];
  for (const path of real) await read(path);
  state.init = { status, headers: PUBLIC };
  for (let count = 0; count < 60; count++) await read(start + count);
  for (const path of [...real, start + 59]) await read(path);
  expect(state.renders).toBe(62);
  await read(start + 0);
  expect(state.renders).toBe(63);
});

test('staff, previews and posts never get a stored page', async () => {
  const { read } = await startCache();
  await read('/');
  expect(await read('/', { headers: { cookie: 'other=1; ermc_preview=x' } })).toBe('personal');
  expect(await read('/', { method: 'POST' })).toBe('personal');
  expect(await read('/Staff/inbox?_data=root')).toBe('personal');
  expect(await read('/', { headers: { cookie: 'other=1' } })).toBe('first /');
});

test.each([
  [{ status: 404, headers: { 'Cache-Control': 'no-store' } }],
  [{ status: 500, headers: PUBLIC }],
  [{ status: 200 }],
])('an answer with %j is not kept', async (init) => {
  const { state, get } = await startCache();
  state.init = init;
  expect((await get('/')).headers.get('Cache-Control')).toBe('no-store');
  await get('/');
  expect(state.renders).toBe(2);
});

test('a failed render is not remembered', async () => {
  const { state, get } = await startCache();
  state.init = { status: 0 };
  expect((await get('/')).status).toBe(500);
  state.init = { headers: PUBLIC };
  expect((await get('/')).status).toBe(200);
});

test.each([
  ['gzip, deflate, br', 'br'],
  ['gzip, br;q=0', 'gzip'],
  ['identity', null],
])('Accept-Encoding: %s gets %s', async (accepted, encoding) => {
  const { get } = await startCache();
  const response = await get('/', { headers: { 'accept-encoding': accepted } });
  expect(response.headers.get('Content-Encoding')).toBe(encoding);
  expect(await response.text()).toBe('first /');
});

test('a browser that has the page gets 304, until the page changes', async () => {
  const { cache, state, get } = await startCache();
  const headers = { 'if-none-match': (await get('/')).headers.get('ETag')! };
  expect((await get('/', { headers })).status).toBe(304);
  state.text = 'second';
  cache.empty();
  expect((await get('/', { headers })).status).toBe(200);
});

test('past its size it forgets the pages least asked for', async () => {
  const { state, read } = await startCache(5000);
  for (let page = 0; page < 50; page++) await read(`/${page}`);
  await read('/49');
  expect(state.renders).toBe(50);
  await read('/0');
  expect(state.renders).toBe(51);
});

test('no page outlives something that it shows', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-03-31T10:00:00+05:30') });
  const { cache, state, read } = await startCache();
  await read('/');
  cache.staleAt(Date.now() + 5000);
  cache.staleAt(Infinity);
  state.text = 'second';
  vi.setSystemTime(Date.now() + 4999);
  expect(await read('/')).toBe('first /');
  vi.setSystemTime(Date.now() + 1);
  expect(await read('/')).toBe('second /');
});

test('no page outlives midnight in India', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-03-31T23:59:00+05:30') });
  const { state, read } = await startCache();
  await read('/');
  state.text = 'second';
  vi.setSystemTime(new Date('2027-03-31T23:59:59.999+05:30'));
  expect(await read('/')).toBe('first /');
  vi.setSystemTime(new Date('2027-04-01T00:00:00+05:30'));
  expect(await read('/')).toBe('second /');
});

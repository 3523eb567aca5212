import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { clientFor } from './connect';
import { inlinePicture } from './inline-pictures';

const asked: string[] = [];
const cdn = createServer(({ url = '' }, res) => {
  asked.push(url);
  const { status, type, bytes } = Object.fromEntries(new URL(url, 'http://cdn').searchParams);
  res.writeHead(Number(status ?? 200), { 'Content-Type': type ?? 'image/webp' });
  res.end(Buffer.alloc(Number(bytes ?? 3)));
});
beforeAll(() => once(cdn.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => void cdn.close());

function inline(query: string) {
  const apiHost = `http://127.0.0.1:${(cdn.address() as AddressInfo).port}`;
  const client = clientFor({ hosted: true, projectId: 'p', dataset: 'd', apiHost });
  return inlinePicture({ client }, `${apiHost}/images/p/d/a.jpg?${query}`);
}

test('a small picture is fetched once, however many pages ask', async () => {
  const picture = { type: 'image/webp', address: 'data:image/webp;base64,AAAA' };
  expect(await Promise.all([inline('once'), inline('once')])).toEqual([picture, picture]);
  await inline('once');
  expect(asked.filter((url) => url.endsWith('once'))).toHaveLength(1);
});

test.each([
  ['heavy', `bytes=${48 * 1024 + 1}`],
  ['missing', 'status=404'],
  ['not a picture', 'type=text/html"><script>'],
])('one that is %s stays out of the page', async (_, query) => {
  expect(await inline(query)).toBeUndefined();
});

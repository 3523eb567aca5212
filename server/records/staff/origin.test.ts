import { expect, it } from 'vitest';
import { isOwnOrigin } from './origin';

const SITE = 'https://www.example.com';

it.each<[string, Record<string, string>, boolean]>([
  ['the public address, behind a proxy', { origin: SITE }, true],
  ['the address that the browser used', { origin: 'http://localhost:3000' }, true],
  ['a script', {}, true],
  ['our page with no referrer', { origin: 'null', 'sec-fetch-site': 'same-origin' }, true],
  ['another site', { origin: 'https://example.org' }, false],
  ['a look-alike', { origin: `${SITE}.example.org` }, false],
  ['another port', { origin: 'http://localhost:4000' }, false],
  ['a subdomain', { 'sec-fetch-site': 'same-site' }, false],
  ['a sandboxed frame', { origin: 'null' }, false],
  ['nonsense', { origin: '::' }, false],
])('a write from %s (%o) is ours: %s', (_, headers, expected) => {
  expect(isOwnOrigin(new Headers({ host: 'localhost:3000', ...headers }), SITE)).toBe(expected);
});

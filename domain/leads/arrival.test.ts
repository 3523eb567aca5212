import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  ARRIVAL_FIELDS,
  MAX_TAG_LENGTH,
  NO_ARRIVAL,
  readArrival,
  sourceOf,
  writeArrival,
  type Arrival,
} from './arrival';
import { campaignIn, keepingCampaign } from './campaign';

const read = (fields: Partial<Arrival> | string): Arrival =>
  readArrival(new URLSearchParams(fields), ['ermc.in']);

test.each([
  ['https://www.google.com/search?q=my+factory', 'google.com'],
  ['https://www.google.co.in/', 'google.com'],
  ['android-app://com.google.android.googlequicksearchbox/https/www.google.com', 'google.com'],
  ['android-app://com.google.android.gm/', 'mail.google.com'],
  ['https://mail.google.com/', 'mail.google.com'],
  ['android-app://com.linkedin.android', 'linkedin.com'],
  ['https://l.facebook.com/l.php', 'facebook.com'],
  ['http://user:secret@M.Facebook.com.:8080/', 'facebook.com'],
  ['https://m.me/', 'm.me'],
  ['https://www.ermc.in/about', ''],
  ['ftp://files.example.org/', ''],
  [`https://${'a.'.repeat(60)}in`, ''],
  ['not an address', ''],
])('the referrer %s is kept as "%s"', (referrer, site) => {
  expect(read({ referrer }).referrer).toBe(site);
});

test.each([
  ['/search?q=typed+words#top', '/search'],
  ['/', '/'],
  ['//elsewhere.in/', ''],
  ['/\\elsewhere.in', ''],
  ['https://elsewhere.in/', ''],
  [`/${'a'.repeat(200)}`, ''],
])('the landing page %s is kept as "%s"', (landing_page, path) => {
  expect(read({ landing_page }).landing_page).toBe(path);
});

test('a gclid is kept exactly or not at all, and a tag is cut', () => {
  const gclid = 'Cj0KCQ-_x'.repeat(40);
  expect(read({ gclid }).gclid).toBe(gclid);
  expect(read({ gclid: gclid + gclid }).gclid).toBe('');
  expect(read({ gclid: 'Cj0\0KC' }).gclid).toBe('');
  expect(read({ utm_term: ` a\0\n${'🏭'.repeat(200)}` }).utm_term).toBe(`a ${'🏭'.repeat(148)}`);
});

test.each([
  [{ utm_source: 'Newsletter', gclid: 'x', referrer: 'https://bing.com' }, 'newsletter'],
  [{ gclid: 'x', referrer: 'https://www.google.com' }, 'google ads'],
  [{ referrer: 'https://www.google.com', landing_page: '/' }, 'google.com'],
  [{ landing_page: '/' }, 'direct'],
  [{}, ''],
])('the source of %j is "%s"', (fields, source) => {
  expect(sourceOf(read(fields))).toBe(source);
});

const anything = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 400, size: 'max' }),
  fc.webUrl(),
  fc.webPath(),
);

test('whatever is sent can be stored, and survives being sent back with a refused form', () => {
  const sent = fc.dictionary(fc.constantFrom(...ARRIVAL_FIELDS), anything);
  fc.assert(
    fc.property(sent, (fields) => {
      const arrival = read(fields);
      expect(Object.keys(arrival)).toEqual(Object.keys(NO_ARRIVAL));
      expect(Object.values(arrival).join('')).not.toMatch(/[\p{Cc}\p{Cs}]/u);
      expect([...arrival.utm_campaign].length).toBeLessThanOrEqual(MAX_TAG_LENGTH);
      expect(read(writeArrival(arrival))).toEqual(arrival);
    }),
    { seed: 15 },
  );
});

test.each([
  ['/a', '/old?gclid=X&other=1', '/a?gclid=X'],
  ['/a?b=c%20d,e#f?g', '/old?utm_source=x', '/a?b=c%20d,e&utm_source=x#f?g'],
  ['/a?utm_source=flyer&utm_id=7', '/old?utm_source=x', '/a?utm_id=7&utm_source=x'],
  ['/a?utm_source=flyer', '/old?utm_source=', '/a?utm_source=flyer'],
  ['/a?utm_term=a%20b&z', '/A?utm_term=a%20b&z', '/a?utm_term=a%20b&z'],
])('a redirect to %s from %s leads to %s', (to, asked, kept) => {
  expect(keepingCampaign(to, asked)).toBe(kept);
});

test('a redirect keeps any campaign, and leads to the same page', () => {
  const address = fc.webUrl({ withQueryParameters: true, withFragments: true });
  fc.assert(
    fc.property(address, anything, (to, utm_campaign) => {
      const search = `?${new URLSearchParams({ utm_campaign, gclid: 'X' })}`;
      const [before, after] = [new URL(to), new URL(keepingCampaign(to, `/old${search}`))];
      expect(campaignIn(after.search)).toEqual(campaignIn(search));
      before.search = after.search = '';
      expect(after.href).toBe(before.href);
    }),
    { seed: 15 },
  );
});

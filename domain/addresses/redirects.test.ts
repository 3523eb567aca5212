import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { AddressBook } from './address-book';
import { addressOf } from './addresses';
import { checkOldAddress, comparableAddress, moveMutations, redirectId } from './redirects';

const page = (current: string, _type = 'page') => ({ _id: 'moved', _type, slug: { current } });

describe('an old address', () => {
  it.each([
    ['Old-Page.html', '/old-page.html'],
    [' /old-page.html/ ', '/old-page.html'],
    ['//old-page.html#top', '/old-page.html'],
    ['/old%2Dpage.html\u200b', '/old-page.html'],
    ['https://www.example.com/old-page.html', '/old-page.html'],
    ['www.example.com/OLD-PAGE.html', '/old-page.html'],
    ['ermc.in/Our-Services.html', '/our-services.html'],
    ['blog.ermc.co.in:8080/a', '/a'],
    ['ermc.in?p=7', '/?p=7'],
    ['old.page.html', '/old.page.html'],
    ['index.php/x', '/index.php/x'],
    ['/air%26water.html', '/air&water.html'],
    ['/air%2526water%2520act', '/air&water act'],
    ['/c++', '/c++'],
    ['/100%/caf%E9/%E0%A4', '/100%/café/à¤'],
    ['/why%3F?a=%26', '/why%3f?a=%26'],
    ['/page.php?ID=2&amp;cat=air+act&utm_source=x&fbclid=1&', '/page.php?cat=air act&id=2'],
    ['/?feed=&feed', '/?feed'],
  ])('%j is compared as %j', (typed, expected) => {
    expect(comparableAddress(typed)).toBe(expected);
  });

  it.each([
    ['https://example.com/', 'home page'],
    ['ermc.in/?utm_source=card', 'home page'],
    ['/Studio/structure', 'kept for the site'],
    ['/*', 'every missing page'],
    ['/blog/*/feed', 'only at the very end'],
  ])('cannot be %s', (from, reason) => {
    expect(checkOldAddress(from)).toContain(reason);
  });

  it.each(['/?p=123', '/blog/*', '/assets/brochure.pdf'])('can be %s', (from) => {
    expect(checkOldAddress(from)).toBe(true);
  });

  it('keeps the id that it was first given', () => {
    expect(redirectId('ermc.in/Our-Services.html')).toBe(
      'redirect-our-services-html-a54335f922555ad2',
    );
  });
});

describe('the spellings of an address', () => {
  // With nuktas and two-part vowels, which have two forms, and the joiners that keyboards add.
  const syllables = [
    'सेवाएँ',
    'ज़',
    'क़ा',
    'কো',
    'ড়',
    'கொ',
    'நீர்',
    'കോ',
    'ന്\u200d',
    'ಕೊ',
    'ਸ਼',
    'પાણી',
    'ଡ଼',
    'కై',
    'آب',
  ];
  const piece = fc.constantFrom(...syllables, 'é', 'air', 'Act', '7', ...`&+,;=@'()~_-`, 'a b');
  const word = fc.array(piece, { minLength: 1, maxLength: 12 }).map((all) => all.join(''));
  const address = fc.record({
    segments: fc.array(word, { minLength: 1, maxLength: 4 }),
    query: fc.dictionary(fc.constantFrom('id', 'p', 'विषय'), word),
  });
  const escapeAll = (text: string) =>
    [...new TextEncoder().encode(text)].map((byte) => `%${byte.toString(16)}`).join('');
  const twice = (text: string) => encodeURIComponent(encodeURIComponent(text));
  const manner = fc.record({
    host: fc.constantFrom('', 'https://www.ermc.in', 'HTTP://ERMC.IN', 'ermc.in'),
    form: fc.constantFrom('NFC', 'NFD'),
    escape: fc.constantFrom(String, encodeURI, encodeURIComponent, escapeAll, twice),
    isLoud: fc.boolean(),
    end: fc.constantFrom('', '/'),
    advert: fc.constantFrom([], ['utm_source=x', 'gclid=A_b']),
  });
  type Of<Arbitrary> = Arbitrary extends fc.Arbitrary<infer Value> ? Value : never;

  function spell({ segments, query }: Of<typeof address>, how: Of<typeof manner>): string {
    const write = (text: string) =>
      how.escape((how.isLoud ? text.toUpperCase() : text).normalize(how.form));
    const pairs = Object.entries(query).map(
      ([name, value]) => `${write(name)}=${write(value).replaceAll('&', '%26')}`,
    );
    const written = how.isLoud ? pairs.reverse().map((pair) => pair.replaceAll('%20', '+')) : pairs;
    const path = segments.map(write).join('/');
    return `${how.host}/${path}${how.end}?${[...how.advert, ...written].join('&')}`;
  }

  it('are one address with one id, and each finds a redirect from any other', () => {
    const agree = fc.property(address, manner, manner, (meant, one, other) => {
      const [from, asked] = [spell(meant, one), spell(meant, other)];
      expect(comparableAddress(asked)).toBe(comparableAddress(from));
      expect(comparableAddress(comparableAddress(from))).toBe(comparableAddress(from));
      expect(redirectId(asked)).toBe(redirectId(from));
      expect(redirectId(from)).toMatch(/^redirect[a-z\d-]{1,120}$/);
      const book = new AddressBook({ pages: [], redirects: [{ _id: 'r', from, href: '/new' }] });
      const { pathname, search } = new URL(asked.slice(other.host.length), 'https://site.test');
      expect(book.follow(pathname + search)).toMatchObject({ to: '/new' });
    });
    fc.assert(agree, { seed: 3, numRuns: 300 });
  });

  it('leave different addresses with different ids, however long they are', () => {
    const paths = syllables.flatMap((one) => syllables.map((other) => `/${one}/${other}`));
    const all = [...paths, ...paths.map((path) => `/${'long'.repeat(99)}${path}`), '/a/b', '/a-b'];
    expect(new Set(all.map(redirectId)).size).toBe(all.length);
  });
});

it('every earlier address of a document leads straight to its present one', () => {
  const slugs = fc.array(fc.constantFrom('a', 'b', 'c', 'a-b', 'a/b'), { minLength: 1 });
  fc.assert(
    fc.property(slugs, fc.constantFrom('page', 'service', 'article'), (history, type) => {
      const versions = history.map((slug) => page(slug, type));
      const stored = new Map<string, string>();
      versions.forEach((version, place) => {
        for (const mutation of moveMutations(versions[place - 1], version)) {
          if ('delete' in mutation) stored.delete(mutation.delete.id);
          else stored.set(mutation.createOrReplace._id, mutation.createOrReplace.from);
        }
      });

      const document = versions.at(-1)!;
      const to = addressOf(document);
      const earlier = new Set(versions.map(addressOf).filter((address) => address !== to));
      expect(new Set(stored.values())).toEqual(earlier);
      const redirects = [...stored].map(([_id, from]) => ({ _id, from, documentId: document._id }));
      const book = new AddressBook({ redirects, pages: [document] });
      for (const from of earlier) expect(book.follow(from!)).toMatchObject({ to });
    }),
    { seed: 3 },
  );
});

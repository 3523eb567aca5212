import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { AddressBook, type Addresses } from './address-book';
import { checkAmongOthers, checkDestination, warnIfMissing, warnIfTaken } from './redirect-checks';

const pages = [
  ['page', 'about'],
  ['page', 'services'],
  ['service', 'water-audit'],
  ['article', 'new-rules'],
].map(([_type, current]) => ({ _id: current, _type, slug: { current } }));

function bookOf(table: Record<string, string | null>, features?: Addresses['features']) {
  const redirects = Object.entries(table).map(([from, href]) => ({ _id: from, from, href }));
  return new AddressBook({ pages, redirects, features }, 'https://ermc.in');
}

function endOf(book: AddressBook, asked: string): string {
  const end = book.follow(asked);
  return typeof end === 'string' ? end : end.to;
}

describe('following redirects', () => {
  const book = bookOf({
    '/a': '/b',
    '/b': 'www.example.org/d',
    '/team': '/About/#team',
    '/about': '/a',
    '/self': 'http://www.ermc.in/SELF/',
    '/?p=1': '/about',
    '/?p=2': '/?p=1',
    '/index.php': '/services',
    '/index.php?view=post': '/insights',
    '/index.php?view=post&id=4': '/insights/new-rules',
    '/lone.php?id=1': '/about',
    '/blog/*': '/insights',
    '/blog/2020/*': '/insights/*',
    '/blog/2020/special': '/about',
    '/insights/*': '/insights',
    '/work/*': '/services/*',
    '/docs/*': 'https://example.org/files/*',
    '/deep/*': '/deep/deeper/*',
    '/root/*': '/*',
  });

  it.each([
    ['/a', 'https://www.example.org/d'],
    ['/team', '/about#team'],
    ['/about', 'nowhere'],
    ['/self', 'loop'],
    ['/?p=2&fbclid=x', '/about'],
    ['/?p=3', 'nowhere'],
    ['/index.php?id=4&lang=en&view=post', '/insights/new-rules'],
    ['/index.php?id=5&view=post', '/insights'],
    ['/index.php?id=4', '/services'],
    ['/lone.php', '/about'],
    ['/lone.php?id=2', 'nowhere'],
    ['/blog', '/insights'],
    ['/blogger', 'nowhere'],
    ['/blog/2019/x', '/insights'],
    ['/blog/2020/New-Rules/', '/insights/new-rules'],
    ['/blog/2020/gone', '/insights'],
    ['/blog/2020/special', '/about'],
    ['/insights/feed.xml', 'nowhere'],
    ['/work/', '/services'],
    ['/work/gone', 'nowhere'],
    ['/docs/A/B%20c.pdf', 'https://example.org/files/A/B%20c.pdf'],
    ['/deep/x', 'loop'],
    ['/root/%2Fexample.org', 'nowhere'],
  ])('%s ends at %s', (asked, end) => {
    expect(endOf(book, asked)).toBe(end);
  });

  it.each(['javascript:alert(1)', '//example.org', 'mailto:a@example.org', '#', '', null])(
    'leads nowhere for %j',
    (href) => expect(endOf(bookOf({ '/a': href }), '/a')).toBe('nowhere'),
  );

  it('goes on past a part of the site that is switched off', () => {
    const table = { '/blog': '/insights', '/insights': '/about' };
    expect(endOf(bookOf(table), '/blog')).toBe('/insights');
    expect(endOf(bookOf(table, { insights: false }), '/blog')).toBe('/about');
  });
});

describe('what staff are told', () => {
  const book = bookOf({ '/old': '/about' });

  it.each([
    ['services', 'as in /services.'],
    ['our-services.html', 'as in /our-services.html.'],
    ['mailto:a@example.org', 'Use a path'],
    ['/insights/*', 'only if the old address does'],
  ])('a destination of %s is refused', (href, words) => {
    expect(checkDestination(href, '/a')).toContain(words);
  });

  it.each([
    ['/servcies', 'Did you mean /services?'],
    ['www.ermc.in/abot', 'Did you mean /about?'],
    ['/water-audit.html', 'Did you mean /services/water-audit?'],
    ['/compliance-chek', 'Did you mean /compliance-check?'],
    ['/zzz', 'No page is published at /zzz'],
    ['https://www.old-firm.in/about', 'back to the old site'],
  ])('a destination of %s gets a warning', (href, words) => {
    expect(warnIfMissing(href, 'old-firm.in/a', book)).toContain(words);
  });

  it.each(['/', '/About/#team', '/old', '/sitemap.xml', '/enquiry?service=esg', 'cpcb.nic.in'])(
    'a destination of %s gets none',
    (href) =>
      expect([checkDestination(href), warnIfMissing(href, '/a', book)]).toEqual([true, true]),
  );

  it('a page is in the way of an old address, unless that has a query', () => {
    expect(warnIfTaken('/insights/', book)).toContain('A page is published');
    expect(warnIfTaken('/?p=1', book)).toBe(true);
  });

  it('a redirect clashes with another spelling of its old address, but not with itself', () => {
    const redirect = { from: 'ermc.in/OLD/', href: '/services' };
    expect(checkAmongOthers({ ...redirect, _id: 'new' }, book)).toContain('already starts at /old');
    expect(checkAmongOthers({ ...redirect, _id: '/old' }, book)).toBe(true);
    expect(endOf(book, '/old')).toBe('/about');
  });
});

it('redirects that pass the check never loop, and never end at another redirect', () => {
  const path = fc.constantFrom('/a', '/B', '/b/', '/c', '/c/d', '/c/*', '/?p=1', '/?p=2', '/e');
  fc.assert(
    fc.property(fc.array(fc.record({ from: path, href: path })), (typed) => {
      const book = bookOf({});
      const passed = typed.filter((fields, place) => {
        const redirect = { _id: String(place), ...fields };
        const isSound =
          checkDestination(fields.href) === true && checkAmongOthers(redirect, book) === true;
        return isSound && book.put(redirect);
      });
      for (const { from } of passed) {
        expect(endOf(book, from)).toMatch(/^\//);
        expect(endOf(book, endOf(book, from))).toBe('nowhere');
      }
    }),
    { seed: 3 },
  );
});

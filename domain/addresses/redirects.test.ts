import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addressOf } from './addresses';
import {
  checkAmongOthers,
  checkOldAddress,
  comparablePath,
  followRedirects,
  moveMutations,
  type Redirect,
} from './redirects';

const page = (current: string, _type = 'page') => ({ _id: 'moved', _type, slug: { current } });
const chain = (...paths: string[]): Redirect[] =>
  paths.slice(1).map((href, place) => ({ from: paths[place], href }));

describe('an old address', () => {
  it.each([
    'Old-Page.html',
    ' /old-page.html/ ',
    '//old-page.html#top',
    '/old%2Dpage.html\u200b',
    'https://www.example.com/old-page.html',
    'www.example.com/OLD-PAGE.html',
  ])('may be typed as %j', (from) => {
    const redirects = [{ from, href: '/new' }];
    expect(followRedirects('/old-page.html', { redirects, pages: [] })).toEqual({ to: '/new' });
  });

  it('matches the encoded form that a browser sends', () => {
    expect(comparablePath(encodeURI('/सेवाएँ/our work'))).toBe(comparablePath('/सेवाएँ/our work'));
  });

  it.each([
    ['https://example.com/', 'home page'],
    ['/Studio/structure', 'kept for the site'],
    ['ermc.in/?utm_source=card', 'home page'],
    ['/*', 'every missing page'],
    ['/blog/*/feed', 'only at the very end'],
  ])('cannot be %s', (from, reason) => {
    expect(checkOldAddress(from)).toContain(reason);
  });
});

describe('following redirects', () => {
  it('goes to the end of a chain in one step', () => {
    const redirects = chain('/a', '/b', '/c', 'www.example.org/d');
    expect(followRedirects('/a', { redirects, pages: [] })).toEqual({
      to: 'https://www.example.org/d',
    });
  });

  it('stops at a published page', () => {
    const redirects = chain('/a', '/b#team', '/c');
    expect(followRedirects('/a', { redirects, pages: [page('b')] })).toEqual({ to: '/b#team' });
  });

  it.each(['javascript:alert(1)', '//example.org', 'mailto:a@example.org', '#', '', null])(
    'leads nowhere for %j',
    (href) => {
      expect(followRedirects('/a', { redirects: [{ from: '/a', href }], pages: [] })).toBe(
        'nowhere',
      );
    },
  );

  it("sees a loop through the site's own full address", () => {
    const redirects = chain('/a', 'https://example.com/A/');
    const siteUrl = 'https://example.com';
    expect(followRedirects('/a', { redirects, pages: [], siteUrl })).toBe('loop');
  });
});

it('redirects that pass the check never loop, and never end at another redirect', () => {
  const path = fc.constantFrom('/a', '/B', '/b/', '/c', '/d', '/e');
  fc.assert(
    fc.property(fc.array(fc.record({ from: path, href: path })), (typed) => {
      const map = { redirects: [] as Redirect[], pages: [] };
      for (const redirect of typed) {
        if (checkAmongOthers(redirect, map) === true) map.redirects.push(redirect);
      }
      for (const { from } of map.redirects) {
        const end = followRedirects(from!, map);
        expect(end).toHaveProperty('to');
        expect(followRedirects((end as { to: string }).to, map)).toBe('nowhere');
      }
    }),
    { seed: 3 },
  );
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
      const redirects = [...stored.values()].map((from) => ({ from, document }));
      for (const from of earlier) {
        expect(followRedirects(from!, { redirects, pages: [document] })).toEqual({ to });
      }
    }),
    { seed: 3 },
  );
});

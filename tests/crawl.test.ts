import { HtmlValidate } from 'html-validate';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { allIn, samplePaths, sitemapPaths } from './support/pages';
import { startSite, type RunningSite } from './support/site';

let site: RunningSite;
const pages = new Map<string, string>();
const get = (path: string) => fetch(site.url + path, { redirect: 'manual' });
const structuredData = (html: string) =>
  [...html.matchAll(/application\/ld\+json">(.*?)<\/script>/g)].map(([, json]) =>
    JSON.parse(json!),
  );
const typesOn = (path: string) => structuredData(pages.get(path)!).map((thing) => thing['@type']);

async function read(path: string, redirect: RequestRedirect) {
  const response = await fetch(site.url + path, { redirect });
  expect(response.status, path).toBe(200);
  return response.text();
}

beforeAll(async () => {
  site = await startSite({ SITE_URL: 'https://ermc.test' });
  for (const path of await sitemapPaths(site.url)) pages.set(path, await read(path, 'manual'));
}, 240_000);
afterAll(() => site.remove());

test('the sitemap has every page of the specification, and the 17 services', () => {
  const paths = [...pages.keys()];
  expect(paths).toEqual(
    expect.arrayContaining(
      '/ /about /about/founder /about/career /services /services/esg /contact /linktree /terms /terms/privacy /terms/terms'.split(
        ' ',
      ),
    ),
  );
  expect(paths.filter((path) => path.startsWith('/services/'))).toHaveLength(17);
});

test('every page is valid HTML', async () => {
  const validator = new HtmlValidate({
    extends: ['html-validate:standard'],
    rules: { 'no-dup-id': 'error', 'no-missing-references': 'error' },
  });
  for (const path of await samplePaths(site.url)) {
    const { results } = await validator.validateString(pages.get(path)!);
    expect(
      results.flatMap(({ messages }) =>
        messages.map(({ message, selector }) => `${selector}: ${message}`),
      ),
      path,
    ).toEqual([]);
  }
});

test('every page is a plain document: the same small script, and no router or loader data', () => {
  const scriptsOf = (html: string) =>
    html.match(/<script(?! type="application\/ld).*?<\/script>/gs);
  const [first] = [...pages.values()].map(scriptsOf);
  expect(first).toHaveLength(2);
  for (const [path, html] of pages) {
    expect(scriptsOf(html), path).toEqual(first);
    expect(html, path).not.toMatch(/__remix|modulepreload|data-inline/);
  }
});

test('no style relies on what the oldest supported browsers drop', () => {
  for (const [path, html] of pages) {
    const css = allIn(html, /<style[^>]*>(.*?)<\/style>/gs).join('');
    // Safari drops the whole of this shorthand if it has a thickness or a colour.
    expect(css.match(/text-decoration:[^;}]* [^;}]+/g), path).toBeNull();
    const guarded = /@supports \(height: ?1svh\)\{[^}]*\}|([\w-]+):[^;{}]*\dvh[^;{}]*;\1:[^;{}]*/g;
    expect(css.replace(guarded, '').match(/[\w-]+:[^;{}]*\d[sdl]vh/g), path).toBeNull();
  }
});

test('every page has one h1, a title and description of its own, and its canonical address', () => {
  for (const [path, html] of pages) {
    expect(html.match(/<h1/g), path).toHaveLength(1);
    expect(allIn(html, /rel="canonical" href="([^"]*)"/g), path).toEqual([
      `https://ermc.test${path}`,
    ]);
  }
  for (const pattern of [/<title[^>]*>([^<]+)/g, /name="description" content="([^"]+)"/g]) {
    const found = [...pages.values()].flatMap((html) => allIn(html, pattern));
    expect(found).toHaveLength(pages.size);
    expect(found.filter((text, index) => found.indexOf(text) !== index)).toEqual([]);
  }
});

test('no link is dead, and no link to a place on a page misses it', async () => {
  const links = new Set(
    [...pages].flatMap(([path, html]) =>
      allIn(html, /<(?:a|link) [^>]*href="([/#][^"]*)"/g).map((href) =>
        href[0] === '#' ? path + href : href,
      ),
    ),
  );
  // Each trade's page leads into the checker by addresses of the same few forms.
  const forms = new Map(
    [...links].map((link) => [link.replace(/(sector|trade|state|subject)=[^&]*/g, '$1'), link]),
  );
  for (const link of forms.values()) {
    const [path, place] = link.split('#');
    const body = pages.get(path!) ?? (await read(path!, 'follow'));
    if (place) expect(body.includes(`id="${place}"`), link).toBe(true);
  }
});

test("a page's share picture is drawn from its title, and only for a page", async () => {
  const pictures = [];
  for (const path of ['/', '/services/esg', '/compliance-check']) {
    const [address] = allIn(pages.get(path)!, /og:image" content="https:\/\/ermc.test([^"]+)"/g);
    const bytes = Buffer.from(await (await get(address!)).arrayBuffer());
    expect(await sharp(bytes).metadata()).toMatchObject({
      format: 'jpeg',
      width: 1200,
      height: 630,
    });
    pictures.push(bytes.toString('base64'));
  }
  expect(new Set(pictures).size).toBe(3);
  expect((await get('/share/anything-at-all.jpg')).status).toBe(404);
});

test('structured data describes the firm, its services and its articles', () => {
  expect(typesOn('/')).toEqual(['Organization']);
  expect(typesOn('/services/annual-returns')).toEqual(['Service', 'FAQPage', 'BreadcrumbList']);
  const article = [...pages.keys()].find((path) => path.startsWith('/insights/'))!;
  expect(typesOn(article)).toEqual(['Article', 'BreadcrumbList']);
});

test('sample content gets no structured data until staff make it real', async () => {
  const opening = await site.client.fetch(
    '*[_type == "opening" && sample][0]{_id, "slug": slug.current}',
  );
  const read = async (path: string) => structuredData(await (await get(path)).text());
  expect(await read(`/about/career/${opening.slug}`)).toEqual([]);
  expect((await read('/'))[0]).not.toHaveProperty('telephone');

  const real = { set: { sample: false, closingDate: '2999-01-01' } };
  await site.client
    .transaction()
    .patch(opening._id, real)
    .patch('siteSettings', { set: { sample: false } })
    .commit();
  expect((await read(`/about/career/${opening.slug}`))[0]).toMatchObject({
    '@type': 'JobPosting',
    validThrough: '2999-01-01T23:59:59+05:30',
  });
  expect((await read('/'))[0]).toHaveProperty('telephone');
});

test('robots.txt points at the sitemap, and closes no listed page', async () => {
  const robots = await (await get('/robots.txt')).text();
  expect(robots).toContain('Sitemap: https://ermc.test/sitemap.xml');
  for (const closed of allIn(robots, /Disallow: (.*)/g)) {
    expect([...pages.keys()].filter((path) => path.startsWith(closed))).toEqual([]);
  }
});

test.each([
  ['/About/', '/about'],
  ['/services//ESG?from=Mail', '/services/esg?from=Mail'],
  ['//elsewhere.test/', '/elsewhere.test'],
])('%s moves to %s', async (path, moved) => {
  const response = await get(path);
  expect([response.status, response.headers.get('Location')]).toEqual([301, moved]);
});

test.each(['/nowhere', '/services/nowhere', '/not-found', '/about/%e0%a4'])(
  '%s is the 404 page, inside the header and footer',
  async (path) => {
    const response = await get(path);
    const html = await response.text();
    expect(response.status).toBe(404);
    expect(/<main.*<\/main>/s.exec(html)![0].replace(/<[^>]*>/g, '')).toBe('error works!');
    expect(html).toMatch(/<header.*<footer/s);
  },
);

test("a page's policy allows no script by 'unsafe-inline' or 'unsafe-eval', and it sets no cookie", async () => {
  // The first answer is rendered and the second comes from the cache.
  for (const { headers } of [await get('/contact?fresh'), await get('/contact?fresh')]) {
    expect(headers.get('Content-Security-Policy')).toMatch(/script-src 'self'( 'sha256-[^']+')+;/);
    expect(headers.get('X-Content-Type-Options')).toBe('nosniff');
    expect(headers.get('Strict-Transport-Security')).toMatch(/max-age/);
    expect(headers.get('Cache-Control')).toBe('public, max-age=0, must-revalidate');
    expect(headers.get('Set-Cookie')).toBeNull();
  }
});

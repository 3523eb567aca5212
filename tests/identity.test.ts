import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { todayInIndia } from '../domain/time/days';
import { allIn, sitemapPaths } from './support/pages';
import { startSite, type RunningSite } from './support/site';

const SEEDED_NAME = 'Environmental Resources Management Corporation';

let site: RunningSite;
const read = async (path: string) => (await fetch(site.url + path)).text();
const bytesAt = async (url: string) =>
  Buffer.from(
    await (await fetch(url, { headers: { Accept: 'image/avif,image/webp' } })).arrayBuffer(),
  );
const settle = (fields: object) =>
  site.client
    .patch('siteSettings')
    .set({ ...fields })
    .commit();
const shareImageOf = async (path: string) =>
  bytesAt(allIn(await read(path), /og:image" content="([^"]+)"/g)[0]!);
const addPage = (slug: string, fields: object) =>
  site.client.create({ _type: 'page', title: slug, slug: { current: slug }, ...fields });

async function redSvg(width = 24) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} 24"><path d="M0 0h${width}v24H0z" fill="red"/></svg>`;
  const { _id } = await site.client.assets.upload('image', Buffer.from(svg), { filename: 'a.svg' });
  return { _type: 'picture', asset: { _type: 'reference', _ref: _id } };
}

beforeAll(async () => {
  site = await startSite();
});
afterAll(() => site.remove());

test('the copyright line can keep up with the year', async () => {
  await site.client.patch('navigation').set({ copyright: '© 2010–{year}' }).commit();
  expect(await read('/')).toContain(`© 2010–${todayInIndia().slice(0, 4)}<`);
});

test('a new name is on every page, also where the seeded one was written out', async () => {
  await site.client
    .patch('navigation')
    .set({ copyright: `© 2026 ${SEEDED_NAME}, Pune` })
    .commit();
  await settle({ name: 'Harit & Sons', brand: 'Harit' });
  for (const path of [
    '/',
    '/about',
    '/linktree',
    '/terms/privacy',
    '/terms/terms',
    '/insights/feed.xml',
  ]) {
    const html = await read(path);
    expect(html, path).toContain('Harit');
    expect(html.match(new RegExp(`${SEEDED_NAME}|ERMC|\\{name\\}|\\{brand\\}`)), path).toBeNull();
  }
  expect(await read('/')).toContain('© 2026 Harit &amp; Sons, Pune');
});

test('search follows a rename', async () => {
  await read('/search?q=privacy');
  await settle({ name: 'Zarthavan Consultants' });
  expect(/<main.*<\/main>/s.exec(await read('/search?q=zarthavan'))![0]).toContain('href="/about"');
});

test("mail has the firm's name and colours", async () => {
  await settle({ name: 'Harit LLP', brandColour: '#101060' });
  const body = new URLSearchParams({
    name: 'Plant head',
    email: 'a@plant.example',
    messsage: 'Call me',
  });
  await fetch(`${site.url}/api/enquiry`, { method: 'POST', body });
  const folder = join(site.dataDir, 'mail');
  const saved = async () =>
    (await readdir(folder).catch(() => [])).find((name) => name.endsWith('.eml'));
  await expect.poll(saved, { timeout: 30_000 }).toBeDefined();
  const mail = await readFile(join(folder, (await saved())!), 'utf8');
  expect(mail.replaceAll('=\r\n', '')).toMatch(/background:#101060[^>]*>Harit LLP</);
});

test('a notice is on every page until its time', async () => {
  const notice = { text: 'Closed <today>', href: '/contact', until: '2999-01-01T00:00:00Z' };
  await settle({ notice });
  for (const path of ['/', '/linktree', '/no-such-page'])
    expect(await read(path), path).toContain('<a href="/contact">Closed &lt;today&gt;');
  await settle({ notice: { ...notice, until: '2020-01-01T00:00:00Z' } });
  expect(await read('/')).not.toContain('Closed &lt;');
});

test('WhatsApp opens with the page named, from the phone bar and the contact details', async () => {
  await settle({ whatsapp: '098765 43210' });
  const links = allIn(await read('/services/esg'), /href="(https:\/\/wa\.me[^"]+)"/g);
  expect(links.length).toBeGreaterThanOrEqual(2);
  for (const { pathname, searchParams } of links.map((link) => new URL(link))) {
    expect(pathname).toBe('/919876543210');
    expect(searchParams.get('text')).toMatch(/ESG.*\n.*\/services\/esg$/);
  }
});

test('search engines get their codes, the GSTIN, and each office that is no sample', async () => {
  await settle({
    gstin: '27aaaaa0000a1z5',
    bingVerification: '<meta name="msvalidate.01" content="AB12" />',
    offices: [
      { _key: 'a', title: 'Pune', address: '1 Road,\nPune 411 001', hours: 'Mon-Fri 9 am to 5 pm' },
      { _key: 'b', title: 'Sample', address: 'Nowhere', sample: true },
    ],
  });
  const html = await read('/');
  expect(html).toContain('<meta name="msvalidate.01" content="AB12"/>');
  expect(
    allIn(html, /ld\+json">(.*?)<\/script>/g).map((json) => JSON.parse(json) as unknown),
  ).toMatchObject([
    { taxID: '27AAAAA0000A1Z5' },
    {
      '@type': 'LocalBusiness',
      address: { streetAddress: '1 Road, Pune 411 001', postalCode: '411001' },
      openingHours: ['Mo-Fr 09:00-17:00'],
    },
  ]);
});

test('a wide logo stands on a light plate in dark bands, until it has a version for them', async () => {
  const plates = async (path: string) => allIn(await read(path), /( data-plate=)/g).length;
  await settle({ logo: await redSvg(96) });
  expect([await plates('/'), await plates('/linktree')]).toEqual([1, 1]);
  await settle({ logoOnDark: await redSvg(96) });
  expect([await plates('/'), await plates('/linktree')]).toEqual([0, 0]);
});

test('the icons are made from the logo, at the addresses that they always had', async () => {
  await settle({ logo: await redSvg() });
  expect(await read('/')).toMatch(/href="\/favicon\.svg\?v=\w+"/);
  const icon = (name: string) => bytesAt(`${site.url}/${name}`);
  const ico = await icon('favicon.ico');
  for (const picture of [
    await icon('favicon.svg'),
    await icon('apple-touch-icon.png'),
    ico.subarray(54),
  ])
    expect((await sharp(picture).stats()).dominant).toEqual({ r: 248, g: 8, b: 8 });
});

test('an SVG that staff chose is shared as a JPEG', async () => {
  await addPage('offer', { seo: { image: await redSvg() } });
  const picture = sharp(await shareImageOf('/offer'));
  expect(await picture.metadata()).toMatchObject({ format: 'jpeg', width: 1200 });
  expect((await picture.stats()).dominant).toEqual({ r: 248, g: 8, b: 8 });
});

test('a drawn share picture takes the brand colour', async () => {
  await settle({ brandColour: '#0033cc' });
  const { r, g, b } = (await sharp(await shareImageOf('/about')).stats()).dominant;
  expect(b).toBeGreaterThan(r + g);
});

test('a page can be in Hindi, without menus, and out of search engines yet still shared', async () => {
  await addPage('sahmati', { title: 'सहमति', lang: 'hi', hideMenus: true, seo: { noIndex: true } });
  const html = await read('/sahmati');
  expect(html).toMatch(
    /<html lang="hi"[ >].*content="hi_IN".*<body lang="en-IN">.*<main [^>]*lang="hi"/s,
  );
  expect(html).toContain('<meta name="robots" content="noindex"/>');
  expect(allIn(/<header.*<\/header>/s.exec(html)![0], /<a href="([^"]*)"/g)).toEqual(['/']);
  expect(html).not.toContain('href="/services/esg"');
  expect(await sitemapPaths(site.url)).not.toContain('/sahmati');
  expect((await sharp(await shareImageOf('/sahmati')).metadata()).format).toBe('jpeg');
});

import { afterAll, beforeAll, expect, test } from 'vitest';
import { addDays, todayInIndia } from '../domain/time/days';
import { ADMIN, startSite, type RunningSite } from './support/site';

let site: RunningSite;
beforeAll(async () => void (site = await startSite()));
afterAll(() => site.remove());

/** Publishes a page of one section, and gives that section's HTML and the frames that it may hold. */
async function showing(section: { _type: string; [field: string]: unknown }) {
  const sections = [{ _key: 'only', heading: 'Heading', ...section }];
  const slug = { _type: 'slug', current: 'trial' };
  await site.client.createOrReplace({
    _id: 'trial',
    _type: 'page',
    title: 'Trial',
    slug,
    sections,
  });
  const response = await fetch(`${site.url}/trial`);
  return {
    html: /data-section="\w+">(.*)<\/div><\/main>/s.exec(await response.text())![1]!,
    frames: /frame-src ([^;]*)/.exec(response.headers.get('content-security-policy')!)![1],
  };
}

const chosen = (...ids: string[]) =>
  ids.map((_ref) => ({ _key: _ref, _type: 'reference', _ref, _weak: true }));
const titles = (html: string) =>
  [...html.matchAll(/<h3[^>]*>(?:<a.*?>)?([^<]+)/g)].map(([, t]) => t);

test('a page may frame only the film or map that it holds', async () => {
  const film = await showing({ _type: 'filmSection', url: 'vimeo.com/123' });
  expect(film.frames).toBe(`'self' https://player.vimeo.com/video/`);
  const map = await showing({ _type: 'mapSection', address: 'Pune' });
  expect(map.frames).toBe(`'self' https://www.google.com/maps/embed`);
  const text = ' data-embed="https://player.vimeo.com/video/';
  expect((await showing({ _type: 'offices', text })).frames).toBe(`'self'`);
});

test('chosen people come in the order chosen, less any who have left', async () => {
  const section = { _type: 'people', chosen: chosen('person-returns', 'gone', 'person-director') };
  expect(titles((await showing(section)).html)).toEqual([
    'Compliance manager',
    'Managing director',
  ]);
  expect(titles((await showing({ _type: 'people', chosen: [] })).html)).toHaveLength(4);
});

test('a shortcut goes with its page, and the row with its last shortcut', async () => {
  const gone = { _key: 'a', label: 'Gone', document: chosen('gone')[0] };
  const kept = { _key: 'b', label: 'Kept', href: '/call-back' };
  const hero = { _type: 'hero', slides: [{ _key: 'a', heading: 'Welcome' }] };
  const { html } = await showing({ ...hero, shortcuts: [gone, kept] });
  expect(html.match(/<a .*?<\/a>/g)).toEqual(['<a href="/call-back">Kept</a>']);
  expect((await showing({ ...hero, shortcuts: [gone] })).html).not.toContain('<ul');
});

test('a logo is shown whole, whatever crop came with it', async () => {
  const _ref = await site.client.fetch<string>('*[originalFilename == "client-paper.png"][0]._id');
  const crop = { left: 0.4, right: 0, top: 0, bottom: 0 };
  const logo = {
    _key: 'a',
    _type: 'logo',
    title: 'Mill',
    href: 'mill.example',
    asset: { _ref },
    crop,
  };
  const { html } = await showing({ _type: 'logos', logos: [logo] });
  expect(html).toMatch(/href="https:\/\/mill.example\/".*width="440" height="130" alt="Mill"/);
  expect(html).not.toContain('rect=');
});

test('downloads and certificates say their type and size, and open', async () => {
  for (const _type of ['downloads', 'accreditations']) {
    const { html } = await showing({ _type });
    expect(html).toContain('(PDF, 1 KB)');
    const file = await fetch(site.url + /href="([^"]+\.pdf)"/.exec(html)![1]);
    expect(await file.text()).toMatch(/^%PDF/);
  }
});

test('the inbox warns of an accreditation while it is still shown, and once it is not', async () => {
  const ending = (_id: string, days: number) => {
    const validUntil = addDays(todayInIndia(), days);
    return site.client.create({ _id, _type: 'accreditation', title: _id, validUntil });
  };
  await Promise.all([ending('Lapsed', -2), ending('Soon', 30), ending('Later', 200)]);
  const section = { _type: 'accreditations', chosen: chosen('Lapsed', 'Soon', 'Later') };
  expect(titles((await showing(section)).html)).toEqual(['Soon', 'Later']);

  const body = new URLSearchParams(ADMIN);
  const door = await fetch(`${site.url}/staff/login`, { method: 'POST', body, redirect: 'manual' });
  const headers = { cookie: door.headers.get('set-cookie')!.split(';')[0]! };
  const inbox = await (await fetch(`${site.url}/staff/inbox`, { headers })).text();
  expect(inbox.match(/(?<=Accreditation: )\w+/g)).toEqual(['Lapsed', 'Soon']);
});

test('the latest articles go with the Insights switch', async () => {
  expect(titles((await showing({ _type: 'latestArticles' })).html)).toHaveLength(3);
  await site.client
    .patch('siteSettings')
    .set({ features: { insights: false } })
    .commit();
  expect((await showing({ _type: 'latestArticles' })).html).toBe('');
});

test('a section with nothing to show leaves no heading behind', async () => {
  await site.client.delete({ query: '*[_type in ["person", "accreditation", "download"]]' });
  await site.client.patch('siteSettings').unset(['offices']).commit();
  const types =
    'people accreditations downloads offices logos gallery pictureCards filmSection mapSection';
  for (const _type of types.split(' ')) expect((await showing({ _type })).html, _type).toBe('');
});

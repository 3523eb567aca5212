/** What follows from a line in ADDRESSED. A new type is tested here with no change to this file. */
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import {
  ADDRESSED,
  ADDRESSED_TYPES,
  addressOf,
  INDEX_PAGES,
  PAGE_TYPES,
  pathOf,
  SEARCHED_TYPES,
  type AddressedType,
} from '../domain/addresses/addresses';
import { FEATURE_PATHS, isSwitchedOff } from '../domain/features';
import { allIn, sitemapPaths } from './support/pages';
import { ADMIN, startSite, type RunningSite } from './support/site';

let site: RunningSite;
let previewing: string;

const get = (path: string, cookie = '') =>
  fetch(site.url + path, { redirect: 'manual', headers: { cookie } });
const read = async (path: string, cookie?: string) => (await get(path, cookie)).text();

async function answer(path: string): Promise<string> {
  const { status, headers } = await get(path);
  return [status, headers.get('location')].filter(Boolean).join(' ');
}

const idOf = (type: string) => `made-${type}`;
const stored = async (type: string) => (await site.client.getDocument(idOf(type)))!;
const pathTo = (type: AddressedType) => pathOf(type, 'quillwort');
const change = (type: string, fields: object) => site.client.patch(idOf(type)).set(fields).commit();
const isFound = async (words: string, path: string) =>
  (await read(`/search?q=${encodeURIComponent(words)}`)).includes(`href="${path}"`);

/** A copy of a seeded one. A type that has none gets a title and a slug, since any field can be missing. */
async function make(type: AddressedType): Promise<void> {
  const seeded = await site.client.fetch('*[_type == $type] | order(_id desc)[0]', { type });
  await site.client.create({
    ...seeded,
    ...{ _id: idOf(type), _type: type, title: `Quillwort ${type}`, slug: { current: 'quillwort' } },
    ...{ sample: false, seo: undefined, closingDate: undefined, sections: undefined },
  });
}

beforeAll(async () => {
  site = await startSite();
  for (const type of ADDRESSED_TYPES) await make(type);
  await change('article', { tags: [{ _key: 'a', _type: 'reference', _ref: idOf('tag') }] });
  const form = { method: 'POST', body: new URLSearchParams(ADMIN), redirect: 'manual' } as const;
  const { headers } = await fetch(`${site.url}/staff/login`, form);
  previewing = `${headers.get('set-cookie')!.split(';')[0]}; ermc_preview=drafts`;
});
afterAll(() => site.remove());

describe.each(PAGE_TYPES)('a published %s', (type) => {
  const path = pathTo(type);

  it('has a page, in the sitemap and with a share picture', async () => {
    expect(await answer(path), `Does app/features hold ${type}.route.tsx?`).toBe('200');
    expect(await sitemapPaths(site.url)).toContain(path);
    const [picture] = allIn(await read(path), /og:image" content="([^"]+)"/g);
    expect(picture, 'Does its loader return describePage() as meta?').toContain(path);
    expect(await answer(new URL(picture!).pathname)).toBe('200');
  });

  it('has no page at another slug', async () => {
    expect(await answer(pathOf(type, 'nowhere')), 'Does its loader call notFound()?').toBe('404');
  });

  it('shows a draft only in Preview, and a change as soon as it is published', async () => {
    const title = `Quillwort ${type} revised`;
    await site.client.create({ ...(await stored(type)), _id: `drafts.${idOf(type)}`, title });
    expect(await read(path, previewing)).toContain(title);
    expect(await read(path)).not.toContain(title);
    await change(type, { title });
    expect(await read(path)).toContain(title);
  });
});

it('every list of a type is in the sitemap', async () => {
  const listed = await sitemapPaths(site.url);
  for (const type of PAGE_TYPES) {
    const { root } = ADDRESSED[type];
    const hint = `Does ${type} have both an index in ADDRESSED and a ${type}-list.route.tsx?`;
    expect(listed.includes(root || '/'), hint).toBe((await answer(root)) === '200');
  }
});

it.each(INDEX_PAGES)('the list at $path is found by search', async ({ title, path }) => {
  expect(await isFound(title, path)).toBe(true);
});

it.each(SEARCHED_TYPES)('a %s is found by search', async (type) => {
  expect(await isFound(`Quillwort ${type}`, addressOf(await stored(type))!)).toBe(true);
});

it('search reads a field that nothing names, but no date and no setting', async () => {
  const fields = { venue: 'Bladderwort Hall', heldOn: '2077-07-07', seo: { title: 'Sundew' } };
  await change('project', fields);
  const finds = (words: string) => isFound(words, pathTo('project'));
  expect(await Promise.all(['bladderwort', '2077', 'sundew'].map(finds))).toEqual([
    true,
    false,
    false,
  ]);
});

it('a page goes with the feature that it lies below', async () => {
  const off = Object.fromEntries(Object.keys(FEATURE_PATHS).map((feature) => [feature, false]));
  const { features } = (await site.client.getDocument('siteSettings'))!;
  await site.client.patch('siteSettings').set({ features: off }).commit();
  const paths = [...PAGE_TYPES.map(pathTo), ...INDEX_PAGES.map(({ path }) => path)];
  const left = [];
  for (const path of paths.filter((path) => isSwitchedOff(path, off))) {
    if ((await answer(path)) !== '404') left.push(path);
  }
  await site.client.patch('siteSettings').set({ features }).commit();
  expect(left, 'Does its loader call openFeature()?').toEqual([]);
});

it.each(ADDRESSED_TYPES)(
  'the %s that a script moves, and moves back, is found at both addresses and by a link',
  async (type) => {
    const first = addressOf(await stored(type))!;
    const link = { _key: 'l', _type: 'link', document: { _type: 'reference', _ref: idOf(type) } };
    const children = [{ _key: 's', _type: 'span', text: 'See', marks: ['l'] }];
    await change('article', { body: [{ _key: 'b', _type: 'block', markDefs: [link], children }] });

    const second = addressOf(await change(type, { slug: { current: 'moved' } }))!;
    expect([await answer(first), await answer(second)]).toEqual([`301 ${second}`, '200']);
    const linking = await read(addressOf(await stored('article'))!);
    expect(allIn(linking, /href="([^"]+)"[^>]*>See</g)).toEqual([second]);

    await change(type, { slug: { current: 'quillwort' } });
    expect([await answer(first), await answer(second)]).toEqual(['200', `301 ${first}`]);
  },
);

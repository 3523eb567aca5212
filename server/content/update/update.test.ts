import { join } from 'node:path';
import type { SanityClient } from '@sanity/client';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import {
  png,
  revisions,
  scratchFolder,
  service,
  testimonial,
  type Scratch,
} from '../../../tests/support/content';
import { datasetForTest, startDataset, type TestDataset } from '../../../tests/support/dataset';
import type { ContentDocument } from '../document';
import { exportContent } from '../export';
import { outlineOf, seedHashes } from '../fingerprints';
import { importContent } from '../import/import';
import { seedDataset } from '../seed';
import { seedNews } from './news';
import { updateDataset, type Item, type UpdateOptions } from './update';

let scratch: Scratch;
let dataset: TestDataset;
let client: SanityClient;

const image = { _type: 'picture', alt: 'A plant', _sanityAsset: 'image@file://./plant.png' };
const FIRST = [testimonial('a', { role: 'Old' }), testimonial('b'), service('c', { image })];
const NEWER = [testimonial('a', { text: 'Newer' }), FIRST[1]!, FIRST[2]!];

beforeEach(async () => {
  [scratch, dataset] = await Promise.all([scratchFolder(), startDataset()]);
  ({ client } = dataset);
  await scratch.save('plant.png', await png());
  await seedDataset(client, FIRST, { assetsDir: scratch.dir });
});
afterEach(() => Promise.all([scratch.remove(), dataset.close()]));

const update = (seed: ContentDocument[], options: Partial<UpdateOptions> = {}) =>
  updateDataset(client, seed, { assetsDir: scratch.dir, ...options });
const news = async (seed: ContentDocument[]) =>
  seedNews(client, outlineOf(seed, await seedHashes(seed, scratch.dir)));
const ids = (items: Item[]) => items.map(({ document }) => document._id);
const edit = (id: string, set: object) => client.patch(id).set(set).commit();
const stored = (id: string) => client.getDocument(id);

describe('a document that staff never edited', () => {
  test('gets the newer text, once, and again when the seed changes again', async () => {
    expect(await news(FIRST)).toBeUndefined();
    expect(await news([...NEWER, testimonial('d')])).toContain('(1 to add, 1 to update)');
    expect(ids((await update(NEWER)).updated)).toEqual(['a']);
    expect(await stored('a')).toMatchObject({ text: 'Newer' });
    expect(await stored('a')).not.toHaveProperty('role');

    const before = await revisions(client);
    expect(await update(NEWER)).toMatchObject({ added: [], updated: [], held: [] });
    expect(await revisions(client)).toEqual(before);
    expect(await news(NEWER)).toBeUndefined();

    await update([testimonial('a', { text: 'Newest' })]);
    expect(await stored('a')).toMatchObject({ text: 'Newest' });
  });

  test('is not written by a dry run, which uploads nothing either', async () => {
    await scratch.save('plant.png', await png('red'));
    const before = await revisions(client);
    const { added, updated } = await update([...NEWER, testimonial('d')], { dryRun: true });
    expect([ids(added), ids(updated)]).toEqual([['d'], ['a', 'c']]);
    expect(await revisions(client)).toEqual(before);
  });

  test('gets a picture whose file has changed under the same name', async () => {
    const before = await stored('c');
    await scratch.save('plant.png', await png('red'));
    await update(FIRST);
    expect(await client.fetch('*[_id == "c"][0].image.asset->_id')).toMatch(/^image-/);
    expect((await stored('c'))?.image.asset).not.toEqual(before?.image.asset);
  });

  test('may have been dragged, or changed and changed back', async () => {
    await edit('a', { text: 'Tried', orderRank: '0|a:' });
    await edit('a', { text: 'Filed.', signOff: {} });
    await update(NEWER);
    expect(await stored('a')).toMatchObject({ text: 'Newer', orderRank: '0|a:' });
  });

  test('leaves a redirect when it moves, and does not move onto a page of staff', async () => {
    await client.create(service('theirs'));
    const at = (current: string) => [service('c', { image, slug: { _type: 'slug', current } })];
    await update(at('moved'));
    expect(await client.fetch('*[_type == "redirect"].from')).toEqual(['/services/c']);
    expect((await update(at('theirs'))).passed).toMatchObject([{ state: 'displaced' }]);
    expect((await stored('c'))?.slug.current).toBe('moved');
  });
});

describe('a document that staff have touched', () => {
  test.each([
    ['edited', () => edit('a', { author: 'Ours' })],
    ['signed', () => edit('a', { signOff: { by: 'A. Rao', on: '2026-12-26' } })],
    ['confirmed', () => edit('a', { confirmed: true })],
    ['draft', () => client.create({ ...FIRST[0]!, _id: 'drafts.a' })],
    ['draft', () => client.create({ ...FIRST[0]!, _id: 'versions.spring.a' })],
    [
      'unpublished',
      () =>
        client
          .transaction()
          .create({ ...FIRST[0]!, _id: 'drafts.a' })
          .delete('a')
          .commit(),
    ],
  ])('is left and listed each time: %s', async (hold, touch) => {
    await touch();
    const before = await revisions(client);
    await update(NEWER);
    expect((await update(NEWER)).held).toMatchObject([{ holds: [hold], fields: ['role', 'text'] }]);
    expect(await revisions(client)).toEqual(before);
    expect(await news(NEWER)).toContain('(1 for staff to decide on)');
  });

  test('is not listed if the seed has nothing newer for it, or staff have made the change', async () => {
    await edit('b', { text: 'Ours' });
    await client.patch('a').set({ text: 'Newer', author: 'Ours' }).unset(['role']).commit();
    expect(await news(NEWER)).toBeUndefined();
    expect(await update(NEWER)).toMatchObject({ updated: [], held: [] });
  });

  test('is updated once its draft is discarded', async () => {
    await client.create(testimonial('drafts.a'));
    await update(NEWER);
    await client.delete('drafts.a');
    expect(ids((await update(NEWER)).updated)).toEqual(['a']);
  });

  test('stays deleted, and a newer link to it is pointed out', async () => {
    await client.delete('a');
    expect(await news(NEWER)).toBeUndefined();
    const related = ['a', 'c', 'e'].map((_ref) => ({ _key: _ref, _ref, _weak: true }));
    const { unmet } = await update([...NEWER, service('d', { related }), service('e')]);
    expect(unmet).toEqual(['a']);
    expect(await stored('a')).toBeUndefined();
  });

  test('takes only the newer fields, in its draft too, and is no longer confirmed', async () => {
    await edit('a', { author: 'Ours', text: 'Ours', confirmed: true });
    await client.create(testimonial('drafts.a', { author: 'Drafted' }));
    const beforeTaking = vi.fn(async () => expect((await stored('a'))?.text).toBe('Ours'));
    const { updated } = await update(NEWER, { take: ['a'], beforeTaking });
    expect(updated).toMatchObject([{ contested: { a: ['text'], 'drafts.a': [] } }]);
    expect(beforeTaking).toHaveBeenCalledOnce();
    expect(await stored('a')).toMatchObject({ author: 'Ours', text: 'Newer', confirmed: false });
    expect(await stored('drafts.a')).toMatchObject({ author: 'Drafted', text: 'Newer' });
    expect(await news(NEWER)).toBeUndefined();
  });

  test('once kept, is listed again only for what changes afterwards', async () => {
    const before = await edit('a', { text: 'Ours' });
    await update(NEWER, { keep: ['a'] });
    expect(await stored('a')).toEqual(before);
    expect(await news(NEWER)).toBeUndefined();
    const { held } = await update([testimonial('a', { text: 'Newer', subject: 'Early' })]);
    expect(held).toMatchObject([{ fields: ['subject'] }]);
  });

  test.each([
    [{ take: ['nobody'] }, 'no document with the id "nobody"'],
    [{ take: ['a'], keep: ['a'] }, 'both --take and --keep'],
  ])('%j is refused before anything is written', async (choices, message) => {
    await expect(update(NEWER, choices)).rejects.toThrow(message);
    expect(await stored('a')).toMatchObject({ text: 'Filed.' });
  });
});

describe('between the check and the write', () => {
  /** Lets staff in just before each of the update's first commits. */
  function interrupt(times: number, meanwhile: () => Promise<unknown>) {
    const begin = client.transaction.bind(client);
    vi.spyOn(client, 'transaction').mockImplementation(() => {
      const transaction = begin();
      const commit = transaction.commit.bind(transaction);
      return Object.assign(transaction, {
        commit: async () => (times-- > 0 && (await meanwhile()), commit()),
      });
    });
  }

  test.each([
    ['an edit', () => edit('a', { author: 'Ours' }), 'Filed.'],
    ['a draft', () => client.create(testimonial('drafts.a')), 'Filed.'],
    ['a deletion', () => client.delete('a'), undefined],
  ])('%s wins, and the rest is still done', async (_, meanwhile, text) => {
    interrupt(1, meanwhile);
    const { added, updated } = await update([...NEWER, testimonial('d')]);
    expect([ids(added), ids(updated)]).toEqual([['d'], []]);
    expect((await stored('a'))?.text).toBe(text);
    expect(await stored('d')).toBeDefined();
  });

  test('a dataset that never stands still is left whole', async () => {
    interrupt(Infinity, () => edit('a', { orderRank: '0|a:' }));
    await expect(update([...NEWER, testimonial('d')])).rejects.toThrow('no document was changed');
    expect(await stored('d')).toBeUndefined();
  });
});

test('a new document follows its neighbour in the seed, with a rank of its own', async () => {
  const list = (...names: string[]) =>
    names.map((name, place) => testimonial(name, { orderRank: `0|i000${place}0:` }));
  await update(list('p', 'q', 'r'));
  await edit('q', { orderRank: '0|j00000:' });
  await update(list('p', 'p2', 'p3', 'q', 'q2', 'r', 's'));
  const ranked = await client.fetch<ContentDocument[]>('*[defined(orderRank)] | order(orderRank)');
  expect(ranked.map(({ _id }) => _id)).toEqual(['p', 'p2', 'p3', 'r', 's', 'q', 'q2']);
  expect(new Set(ranked.map(({ orderRank }) => orderRank)).size).toBe(7);
});

test('samples reach only a site whose own details are still samples', async () => {
  const seed = [
    testimonial('a', { role: 'Old', sections: [{ text: 'Real' }, { sample: true }] }),
    testimonial('made-up', { sample: true }),
  ];
  await client.create({ _id: 'siteSettings', _type: 'siteSettings', sample: true });
  expect(await news(seed)).toContain('(1 to add, 1 to update)');
  await edit('siteSettings', { sample: false });
  expect(await update(seed)).toMatchObject({
    added: [],
    held: [{ holds: ['samples'] }],
    passed: [{ state: 'sample' }],
  });
});

test('older content imported over a newer seed is known to be older', async () => {
  const file = join(scratch.dir, 'old.tar.gz');
  await exportContent(client, file);
  ({ client } = await datasetForTest());
  await seedDataset(client, NEWER, { assetsDir: scratch.dir });
  await importContent(client, file, { ifExists: 'replace' });
  expect(await update(NEWER)).toMatchObject({ updated: [{ document: { _id: 'a' } }], held: [] });
});

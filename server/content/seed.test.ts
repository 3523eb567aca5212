import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import {
  png,
  revisions,
  scratchFolder,
  service,
  testimonial,
  type Scratch,
} from '../../tests/support/content';
import { startDataset, type TestDataset } from '../../tests/support/dataset';
import { startFaultyApi } from '../../tests/support/faulty-api';
import { PLACEHOLDER_RECIPIENT } from '../records/enquiries/mail/recipient';
import { seedAssetsDir } from '../platform/paths';
import type { ContentDocument } from './document';
import { exportContent } from './export';
import { importContent } from './import/import';
import { readDataset } from './read-dataset';
import { recipientQuery } from './settings-queries';
import { seedDataset, seedNewDataset } from './seed';
import { validateDataset } from './validate';

let scratch: Scratch;
let dataset: TestDataset;
beforeEach(async () => {
  [scratch, dataset] = await Promise.all([scratchFolder(), startDataset()]);
  await scratch.save('plant.png', await png());
});
afterEach(() => Promise.all([scratch.remove(), dataset.close()]));

const image = { _type: 'picture', alt: 'A plant', _sanityAsset: 'image@file://./plant.png' };
const FIRST = [testimonial('a'), testimonial('b'), service('c', { image })];
const seed = (documents: ContentDocument[], replace = false) =>
  seedDataset(dataset.client, documents, { assetsDir: scratch.dir, replace });
const testimonials = () => dataset.client.fetch('*[_type == "testimonial"]{_id, text}');

describe('seeding', () => {
  test('a second run changes nothing', async () => {
    expect((await seed(FIRST)).written).toEqual(['a', 'b', 'c']);
    const before = await revisions(dataset.client);
    expect(await seed(FIRST)).toEqual({ written: [], left: ['a', 'b', 'c'] });
    expect(await revisions(dataset.client)).toEqual(before);
  });

  test('a longer seed adds only what is new, keeping edits and deletions', async () => {
    await seed(FIRST);
    await dataset.client
      .transaction()
      .patch('a', { set: { text: 'Edited' } })
      .delete('b')
      .commit();
    await seed([...FIRST, testimonial('d')]);
    expect(await testimonials()).toEqual([
      { _id: 'a', text: 'Edited' },
      { _id: 'd', text: 'Filed.' },
    ]);
  });

  test('yields to a draft with its id, and to a document at its address', async () => {
    await dataset.client.create(testimonial('drafts.a'));
    await dataset.client.create(service('by-staff', { slug: { current: 'c' } }));
    expect((await seed(FIRST)).written).toEqual(['b']);
  });

  test('replace resets the seeded documents and their drafts, and nothing else', async () => {
    await seed(FIRST);
    await dataset.client
      .transaction()
      .patch('a', { set: { text: 'Edited' } })
      .create(testimonial('drafts.a'))
      .delete('b')
      .create(testimonial('own', { text: 'Ours' }))
      .commit();
    await seed(FIRST, true);
    expect(await testimonials()).toEqual([
      { _id: 'a', text: 'Filed.' },
      { _id: 'b', text: 'Filed.' },
      { _id: 'own', text: 'Ours' },
    ]);
  });

  test('is all or nothing, and can be run again after a failure', async () => {
    const dangling = service('d', { group: { _type: 'reference', _ref: 'nowhere' } });
    await expect(seed([...FIRST, dangling])).rejects.toThrow(/nowhere/);
    expect(await testimonials()).toEqual([]);
    expect((await seed(FIRST)).written).toHaveLength(3);
  });
});

test.each(['404', 'an empty 404', '429'] as const)(
  'an export whose asset is answered with %s fails, and leaves no file',
  async (fault) => {
    await seed(FIRST);
    const api = await startFaultyApi(dataset.apiHost);
    api.failWith(fault, /\/images\//);
    const client = dataset.client.withConfig({ apiHost: api.apiHost });
    await expect(exportContent(client, join(scratch.dir, 'out', 'a.tar.gz'))).rejects.toThrow(
      /1 of 1 assets .*\.png \(HTTP 4/,
    );
    expect(await readdir(join(scratch.dir, 'out'))).toEqual([]);
    await api.close();
  },
);

test("the real seed passes the Studio's rules, and survives export and import whole", async () => {
  const { client } = dataset;
  expect(await seedNewDataset(client, seedAssetsDir)).toBe(true);
  expect((await validateDataset(client)).problems).toEqual([]);
  // The outbox holds mail for this one address, so the two must change together.
  expect(await client.fetch(recipientQuery)).toBe(PLACEHOLDER_RECIPIENT);

  const unused = await client.assets.upload('image', await png(), { filename: 'spare.png' });
  await client
    .transaction()
    .patch(unused._id, { set: { title: 'Kept for later' } })
    .delete('service-esg')
    .create({ _id: 'drafts.unfinished', _type: 'testimonial' })
    .create({ _id: 'drafts.secret', _type: 'sanity.previewUrlSecret' })
    .commit();
  const file = join(scratch.dir, 'site.tar.gz');
  await exportContent(client, file);
  await client.delete('drafts.secret');

  const second = await startDataset();
  await importContent(second.client, file);
  const contentOf = async (of: TestDataset) =>
    [...(await readDataset(of.client)).values()].map(
      ({ _rev, _createdAt, _updatedAt, url, ...rest }) => rest,
    );
  expect(await contentOf(second)).toEqual(await contentOf(dataset));
  // It remembers the deletion too: a start does not seed it.
  expect(await seedNewDataset(second.client, seedAssetsDir)).toBe(false);
  await second.close();
}, 180_000);

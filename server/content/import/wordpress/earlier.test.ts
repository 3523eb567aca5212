import { expect, onTestFinished, test } from 'vitest';
import { revisions } from '../../../../tests/support/content';
import { startDataset } from '../../../../tests/support/dataset';
import type { WrittenItem } from '../../../../tests/support/wordpress';
import {
  dataset,
  run,
  scratch,
  withEmptyDataset,
} from '../../../../tests/support/wordpress-import';
import { exportContent } from '../../export';
import { importContent } from '../import';

withEmptyDataset();

const PREFIX = 'wordpress-old-firm-example-';
const LATER = { status: 'future', dateInUtc: '2099-01-04 03:30:00' };

async function stored(types = ['article', 'page', 'scheduledChange']) {
  const ids = await dataset.client.fetch(
    '*[_type in $types]._id',
    { types },
    { perspective: 'raw' },
  );
  return ids.map((id) => id.replace(PREFIX, '').replace(/tag-.*/, 'tag')).sort();
}

async function move(from: string, to: string) {
  const document = await dataset.client.getDocument(from);
  await dataset.client
    .transaction()
    .create({ ...document!, _id: to })
    .delete(from)
    .commit();
}

test('a change of status in WordPress stops an import, and --replace follows it', async () => {
  await run([{ id: 1 }, { id: 2, status: 'draft' }, { id: 3, ...LATER }, { id: 4 }]);
  const before = await stored();
  const next = [
    { id: 1, status: 'private' },
    { id: 2 },
    { id: 3, status: 'draft' },
    { id: 4, status: 'trash' },
  ];
  expect((await run(next)).problems.map(({ level, message }) => `${level} ${message}`)).toEqual(
    [
      /^error .*a draft in WordPress, and published here/,
      /^error .*published in WordPress, and a draft here/,
      /^error .*a draft in WordPress, and scheduled for/,
      /^warning .*WordPress's bin, but stays here/,
    ].map((line) => expect.stringMatching(line)),
  );

  const kept = await run(next, { ifExists: 'keep' });
  expect(kept.moved?.posts[0]?.shown).toBe('now');
  expect(await stored()).toEqual(before);

  const { plan } = await run(next, { ifExists: 'replace' });
  expect(await stored()).toEqual(['2', '4', 'drafts.1', 'drafts.3']);
  expect(plan.added).toEqual([]);
  expect(await run(next)).toMatchObject({ plan: { added: [], changed: [] } });
});

test('what staff have published or unpublished stays so, and only --replace undoes a deletion', async () => {
  const items = [{ id: 1 }, { id: 2, status: 'draft' }, { id: 3 }];
  await run(items);
  await move(`${PREFIX}1`, `drafts.${PREFIX}1`);
  await move(`drafts.${PREFIX}2`, `${PREFIX}2`);
  await dataset.client.delete(`${PREFIX}3`);
  await dataset.client.delete({ query: '*[from == "/feed"]' });

  const before = await revisions(dataset.client);
  const { problems, moved } = await run(items);
  expect([problems, moved?.posts.map(({ shown }) => shown)]).toEqual([
    [],
    ['never', 'now', 'deleted'],
  ]);
  expect(await revisions(dataset.client)).toEqual(before);
  await run(items, { ifExists: 'replace' });
  expect(await stored()).toEqual(['2', '3', 'drafts.1']);
});

test('a deletion is remembered through an export to another dataset', async () => {
  await run([{ id: 1 }]);
  await dataset.client.delete(`${PREFIX}1`);
  const [file, other] = [`${scratch.dir}/site.tar.gz`, await startDataset()];
  onTestFinished(() => other.close());
  await exportContent(dataset.client, file);
  const imported = await importContent(other.client, file);
  const again = await importContent(other.client, `${scratch.dir}/export.xml`);
  expect(imported.problems.filter(({ level }) => level === 'error')).toEqual([]);
  expect(again.plan.added).toEqual([]);
});

test('a tag is published by the first part of an export that shows it, and stays so', async () => {
  const terms: WrittenItem['terms'] = [['post_tag', 'etp', 'ETP']];
  const first = [{ id: 1, status: 'draft', terms }];
  expect((await run(first)).moved?.posts[0]?.notes).toEqual([
    'When you publish it, also publish the tag “ETP”.',
  ]);
  expect((await run([{ id: 2, terms }])).problems).toEqual([]);
  await run(first, { ifExists: 'replace' });
  expect(await stored(['tag'])).toEqual(['tag']);
});

test('a schedule that WordPress missed, and a page of which nothing is left, are drafts', async () => {
  const items = [
    { id: 1, status: 'future' },
    { id: 2, type: 'page', content: '[woocommerce_cart]' },
    { id: 3, type: 'page', content: '' },
  ];
  expect((await run(items)).moved?.posts[0]?.notes[0]).toMatch(/6 April 2021.*has passed/);
  expect((await run(items)).problems).toEqual([]);
  expect(await stored()).toEqual(['3', 'drafts.1', 'drafts.2']);
});

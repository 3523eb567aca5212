import { expect, test } from 'vitest';
import { addressOf } from '../domain/addresses/addresses';
import { FEATURE_PATHS, REMINDERS_PATH } from '../domain/features';
import { FIXED_PAGES } from '../domain/addresses/paths';
import { readReminderSettings, STARTING_SETTINGS } from '../domain/reminders/settings';
import { STARTING_REMINDERS } from '../schemas/starting-reminders';
import { objectsIn } from '../server/content/document';
import { seedDocuments } from '.';
import { inOrder } from './kit/document';
import { markdown } from './kit/markdown';
import { serviceDocuments } from './kit/service';

const documents = seedDocuments as { _id: string; _type: string; slug?: { current: string } }[];
const ids = documents.map(({ _id }) => _id);

test('has every page that the site relies on, and no id twice', () => {
  expect(ids).toEqual(expect.arrayContaining(Object.keys(FIXED_PAGES)));
  expect(new Set(ids).size).toBe(ids.length);
});

test('keys the entries of lists, and never a document', () => {
  expect(documents.filter((document) => '_key' in document)).toEqual([]);
});

test('links only to pages that it has', () => {
  const known = [
    '/enquiry',
    '/home',
    REMINDERS_PATH,
    ...Object.values(FEATURE_PATHS),
    ...documents.map(addressOf),
  ];
  const links = [...objectsIn(documents)].map(([{ href }]) => String(href).replace(/[?#].*/, ''));
  expect(links.filter((href) => href.startsWith('/') && !known.includes(href))).toEqual([]);
});

test('the seeded reminders read the same as those of a site without the document', () => {
  const kinds = STARTING_REMINDERS.kinds?.map((kind) => ({
    ...kind,
    serviceSlug: documents.find(({ _id }) => _id === kind.service?._ref)?.slug?.current,
  }));
  expect(readReminderSettings({ ...STARTING_REMINDERS, kinds })).toEqual(STARTING_SETTINGS);
});

test('a service needs only three fields', () => {
  const services = [{ slug: 'water-audit', title: 'Water Audit', subtitle: 'Where it goes.' }];
  expect(serviceDocuments({ slug: 'advice', title: 'Advice', text: '', services })).toMatchObject([
    {
      _id: 'service-water-audit',
      slug: { current: 'water-audit' },
      group: { _ref: 'group-advice' },
    },
  ]);
});

test('ranks are LexoRank strings that sort in the order given', () => {
  const ranks = inOrder(documents).map(({ orderRank }) => orderRank);
  for (const rank of ranks) expect(rank).toMatch(/^0\|[0-9a-z]{6}:$/);
  expect([...new Set(ranks)].sort()).toEqual(ranks);
});

test('Markdown may be indented and wrapped, and gives the same keys each time', () => {
  const text = `
    ## Dates
    Due on
    30 June.

    - One
      wrapped
    - Two
  `;
  const blocks = markdown(text) as {
    style: string;
    listItem?: string;
    children: { text: string }[];
  }[];
  expect(blocks.map((block) => [block.listItem ?? block.style, block.children[0]!.text])).toEqual([
    ['h2', 'Dates'],
    ['normal', 'Due on 30 June.'],
    ['bullet', 'One wrapped'],
    ['bullet', 'Two'],
  ]);
  expect(markdown(text)).toEqual(blocks);
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { markdown } from '../../../seed/kit/markdown';
import type { Entry } from './entries';
import { searchIndex, type Found } from './search-index';
import { textOf } from './text-of';

const entry = (path: string, title: string, body = ''): Entry => ({
  path,
  kind: 'Service',
  title,
  summary: `About ${path}.`,
  body,
});

const giveWay = () => {};

function searching(entries: Entry[], synonyms: string[][]) {
  const index = searchIndex(synonyms);
  for (const each of entries) index.set(each.path, each);
  return (typed: string, asTyped = false) => index.search(typed, { giveWay, asTyped });
}

const search = searching(
  [
    entry('operate', 'Consent to Operate'),
    entry('establish', 'Consent to Establish', 'You may not operate yet.'),
    entry('effluent', 'Effluent treatment', 'We design plants. Sludge needs an authorisation.'),
    entry('returns', 'Annual returns', 'Your CTO lists them.\nBatteries and water have their own.'),
    entry('building', 'Item 8(a)', 'From 20,000 sq m.'),
  ],
  [
    ['CTO', 'Consent to Operate'],
    ['CTE', 'Consent to Establish'],
    ['ETP', 'effluent treatment'],
    ['', '?'],
  ],
);
const paths = async (typed: string) => (await search(typed)).results.map(({ path }) => path);

test.each([
  ['CTO', ['operate', 'returns']],
  ['c.t.o.', ['operate', 'returns']],
  ['CTE', ['establish']],
  ['ETPs', ['effluent']],
  ['what is an ETP?', ['effluent']],
  ['authorization', ['effluent']],
  ['battery', ['returns']],
  ['efflu', ['effluent']],
  ['8a', ['building']],
  ['20000', ['building']],
  ['STP', []],
  ['?', []],
])('%s finds %j', async (typed, found) => {
  expect(await paths(typed)).toEqual(found);
});

test.each([
  ['efluent', 'effluent', 'effluent'],
  ['watre', 'water', 'returns'],
  ['anual retruns', 'annual returns', 'returns'],
  ['concent to opperate', 'consent to operate', 'operate'],
])('%s is read as %s', async (typed, corrected, first) => {
  expect((await search(typed)).corrected).toBe(corrected);
  expect((await paths(typed))[0]).toBe(first);
});

test('the long form finds the short one, even mistyped', async () => {
  expect(await paths('consent to oprate')).toContain('returns');
});

test('a result says which words it lacks', async () => {
  expect(await search('sludge zebra')).toMatchObject({
    whole: 0,
    results: [{ missing: ['zebra'] }],
  });
  expect(await search('sludge plants')).toMatchObject({ whole: 1, results: [{ missing: [] }] });
});

test('one page with every word does not hide the page about one of them', async () => {
  const { results } = await searching(
    [entry('story', 'A mill', 'Its ETP took dyeing waste.'), entry('plants', 'ETP')],
    [],
  )('etp for dyeing');
  const missing = Object.fromEntries(results.map(({ path, missing }) => [path, missing]));
  expect(missing).toEqual({ story: [], plants: ['dyeing'] });
});

describe('a word that the site does not have', () => {
  const search = searching(
    [entry('a', 'Close', 'CPCB, SEIAA, plant, tank, effluent.'), entry('b', 'Pollution board')],
    [['PCB', 'pollution board']],
  );

  test.each(['closure', 'MPCB', 'mpcb', 'CPCC', 'SEAIA', 'plait', 'bank'])(
    '%s is not corrected',
    async (typed) => expect((await search(typed)).corrected).toBeNull(),
  );

  test('is only asked about, when it may be a word of its own', async () => {
    expect(await search('plait')).toMatchObject({ total: 0, suggested: 'plant' });
  });

  test('is left alone in a search as typed', async () => {
    expect(await search('efluent')).toMatchObject({ total: 1, suggested: null });
    expect(await search('efluent', true)).toMatchObject({ total: 0, corrected: null });
  });

  test("is read as any Board, when it is one's short name", async () => {
    expect((await search('MPCB')).results).toMatchObject([{ path: 'b', missing: ['mpcb'] }]);
  });
});

describe('among many pages of one kind', () => {
  const board = (short: string): Entry => ({
    ...entry(short, 'Pollution board'),
    kind: 'Board',
    isListed: true,
    names: short,
  });
  const search = searching(
    [
      ...[...'ABDEFGHIJKLMNOPQ'].map((letter) => board(`${letter}PCB`)),
      entry('consents', 'Consents', 'We know each pollution board.'),
    ],
    [['PCB', 'pollution board']],
  );
  const paths = async (typed: string) => (await search(typed)).results.map(({ path }) => path);

  test('what they all say finds none of them', async () => {
    expect(await paths('pollution board')).toEqual(['consents']);
  });

  test('a name finds its own, and no other', async () => {
    expect(await paths('GPCB')).toEqual(['GPCB']);
  });
});

test('the excerpt shows why an entry was found', async () => {
  expect((await search('sludge')).results[0]?.excerpt).toBe('Sludge needs an authorisation.');
  expect((await search('ETP')).results[0]?.excerpt).toBe('About effluent.');
  expect((await search('consent to operate')).results[2]?.excerpt).toBe('Your CTO lists them.');
  expect((await search('20000')).results[0]?.excerpt).toBe('From 20,000 sq m.');
});

test('any text at all can be searched for', async () => {
  const typed = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('__proto__', 'constructor', '#0', '*'),
  );
  await fc.assert(
    fc.asyncProperty(typed, async (text) => (await search(text)).total <= 5),
    { seed: 6, numRuns: 500 },
  );
});

test('an index that was changed entry by entry answers as a new one does', async () => {
  const WORDS = 'water waters wafer later CTO consent operate plant plants planet'.split(' ');
  const synonyms = [['CTO', 'consent operate']];
  const text = (...more: string[]) =>
    fc.array(fc.constantFrom(...WORDS, ...more), { maxLength: 4 }).map((all) => all.join(' '));
  const change = fc.tuple(fc.constantFrom('a', 'b', 'c'), fc.option(fc.tuple(text(), text('\n'))));
  const inOneOrder = ({ results, ...found }: Found) => ({ ...found, results: new Set(results) });

  await fc.assert(
    fc.asyncProperty(fc.array(change), text('watre', 'plane', 'plnat'), async (changes, typed) => {
      const index = searchIndex(synonyms);
      const left = new Map<string, Entry>();
      for (const [path, texts] of changes) {
        if (texts) left.set(path, entry(path, ...texts));
        else left.delete(path);
        index.set(path, left.get(path));
      }
      const fresh = await searching([...left.values()], synonyms)(typed);
      expect(inOneOrder(await index.search(typed, { giveWay }))).toEqual(inOneOrder(fresh));
    }),
    { seed: 6, numRuns: 500 },
  );
});

test('content gives up its words, and none of its settings', () => {
  const section = {
    _type: 'split',
    icon: 'leaf',
    heading: 'Water',
    body: markdown('Ground**water** [rules](https://cpcb.nic.in/)'),
  };
  expect(textOf([section])).toBe('Water\nGroundwater rules');
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { markdown } from '../../../seed/kit/markdown';
import { searchIndex, type Entry } from './search-index';
import { textOf } from './text-of';

const entry = (path: string, title: string, body = ''): Entry => ({
  path,
  kind: 'Service',
  title,
  summary: `About ${path}.`,
  body,
});

const search = searchIndex(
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
const paths = (typed: string) => search(typed).results.map(({ path }) => path);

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
])('%s finds %j', (typed, found) => {
  expect(paths(typed)).toEqual(found);
});

test.each([
  ['efluent', 'effluent', 'effluent'],
  ['watre', 'water', 'returns'],
  ['anual retruns', 'annual returns', 'returns'],
  ['concent to opperate', 'consent to operate', 'operate'],
])('%s is read as %s', (typed, corrected, first) => {
  expect(search(typed).corrected).toBe(corrected);
  expect(paths(typed)[0]).toBe(first);
});

test('the long form finds the short one, even mistyped', () => {
  expect(paths('consent to oprate')).toContain('returns');
});

test('when nothing has every word, it says that the results have only some', () => {
  expect(search('sludge zebra')).toMatchObject({ isPartial: true, total: 1 });
  expect(search('sludge plants')).toMatchObject({ isPartial: false, corrected: null });
});

test('the excerpt shows why an entry was found', () => {
  expect(search('sludge').results[0]?.excerpt).toBe('Sludge needs an authorisation.');
  expect(search('ETP').results[0]?.excerpt).toBe('About effluent.');
});

test('any text at all can be searched for', () => {
  const typed = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('__proto__', 'constructor', '#0', '*'),
  );
  fc.assert(
    fc.property(typed, (text) => search(text).total <= 5),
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

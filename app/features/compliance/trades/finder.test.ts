import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTrade, type Trade } from '../../../../domain/compliance/trades';
import { findTrades } from './finder';

type Variant = [code: string, wording: string, names?: string[]];

const trade = (title: string, names: string[], ...variants: Variant[]): Trade | [] =>
  readTrade({
    _id: title,
    slug: title,
    title,
    names,
    variants: variants.map(([code, wording, names]) => ({ code, wording, names })),
  }) ?? [];

const TRADES = [
  trade('Handloom', [], ['I-77', 'Carpet weaving (without dyeing and bleaching)']),
  trade(
    'Textiles',
    ['कपड़ा'],
    ['I-178.2', 'Grey fabric with water jet machines'],
    ['I-178.1', 'Yarn processing, including bleaching and colouring', ['dyeing', 'rangai']],
  ),
  trade('Dyes', ['pigment'], ['I-17', 'Dyes and dye intermediates']),
  trade('Flour', ['atta chakki'], ['I-62', 'Flour mills (dry process)']),
  trade('Plastic', ['injection moulding'], ['I-132', 'Polythene products']),
  trade('Timber', ['saw mill', 'wood cutting'], ['I-164', 'Saw mills']),
  trade('Looms', ['powerloom'], ['I-181', 'Looms']),
  trade('Sugar', [], ['I-154', 'Sugar (excluding jaggery)']),
  trade('Coal', ['coal washery'], ['I-25', 'Coal washeries']),
  trade('Soft drinks', [], ['I-8', 'Non-alcoholic beverages']),
  trade('Tea', [], ['I-177.1', 'Tea (with boiler)'], ['I-177.2', 'Tea (without boiler)']),
  trade('Turning', ['machine shop'], ['I-51', 'Induction of lathe work']),
  trade('Hospitals', ['medical college', 'blood bank'], ['III-3', 'Health care']),
  trade('Buildings', ['school building'], ['III-10', 'Construction']),
  trade('Sewage', [], ['II-B-3.1', 'Sewage treatment plant']),
].flat();

const titles = (typed: string) => findTrades(TRADES, typed).matches.map(({ trade }) => trade.title);

test.each([
  ['dyeing', 'Textiles'],
  ['dye', 'Dyes'],
  ['We run a small dyeing unit in Tamil Nadu', 'Textiles'],
  ['injection molding', 'Plastic'],
  ['coloring', 'Textiles'],
  ['pigments', 'Dyes'],
  ['sawmill', 'Timber'],
  ['power loom', 'Looms'],
  ['कपडा', 'Textiles'],
  ['कपड़े का कारखाना', 'Textiles'],
  ['आटा चक्की', 'Flour'],
  ['रंगाई', 'Textiles'],
  ['प्लास्टिक', 'Plastic'],
  ['inj', 'Plastic'],
  ['injection mo', 'Plastic'],
  ['sugar manufac', 'Sugar'],
  ['weaving without dyeing', 'Handloom'],
  ['non alcoholic', 'Soft drinks'],
  ['ii b 3.1', 'Sewage'],
  ['No. 1 sugar', 'Sugar'],
  ['sugar m', 'Sugar'],
  ['we deal in plas', 'Plastic'],
  ['sugar mill near Kolhapur', 'Sugar'],
  ['machine shop', 'Turning'],
  ['medical college', 'Hospitals'],
  ['school', 'Buildings'],
])('%s is %s, as typed', (typed, title) => {
  expect(titles(typed)[0]).toBe(title);
  expect(findTrades(TRADES, typed)).toMatchObject({ corrected: null, isPartial: false });
});

test.each([
  ['aata chaki', 'atta chakki', 'Flour'],
  ['Injction moulding', 'injection moulding', 'Plastic'],
  ['injuction molding', 'injection molding', 'Plastic'],
  ['suagr factroy', 'sugar factory', 'Sugar'],
])('%s is read as %s', (typed, corrected, title) => {
  expect(findTrades(TRADES, typed).corrected).toBe(corrected);
  expect(titles(typed)).toEqual([title]);
});

test.each([
  'charcoal',
  'charcoal plant',
  'wood charcoal',
  'jaggery',
  'alcoholic',
  'floor',
  'college',
  'we run a bank',
  'inj ',
  'small unit',
  'I-999',
  'am I 17 years late',
  'qwzx',
  '',
])('‘%s’ finds nothing', (typed) => {
  expect(findTrades(TRADES, typed)).toEqual({ matches: [], corrected: null, isPartial: false });
});

test('a word that a row rules out does not find it', () => {
  expect(titles('bleaching')).toEqual(['Textiles']);
});

test.each([
  ['wood', 'wood cutting'],
  ['school', 'school building'],
  ['wood cutting', undefined],
  ['coal', undefined],
])('‘%s’ is explained by the longer name %s', (typed, name) => {
  expect(findTrades(TRADES, typed).matches.map(({ foundAs }) => foundAs)).toEqual([name]);
});

test('a trade that is named among unknown words is a partial match', () => {
  expect(titles('Tiruppur dyeing')[0]).toBe('Textiles');
  expect(findTrades(TRADES, 'Tiruppur dyeing').isPartial).toBe(true);
});

test.each([
  ['dyeing', ['I-178.1', 'I-178.2']],
  ['textiles', ['I-178.2', 'I-178.1']],
  ['entry i-178.1', ['I-178.1', 'I-178.2']],
  ['178', ['I-178.2', 'I-178.1']],
  ['I-17', ['I-17']],
  ['tea, no boiler', ['I-177.2', 'I-177.1']],
  ['tea with boiler', ['I-177.1', 'I-177.2']],
])('%s has the variants %j', (typed, ids) => {
  expect(findTrades(TRADES, typed).matches[0]?.sectors.map(({ id }) => id)).toEqual(ids);
});

test('any text gives at most eight trades, each once and with all its variants', () => {
  const many = [...TRADES, ...TRADES.map((each) => ({ ...each }))];
  const word = fc.constantFrom(...TRADES.map(({ title }) => title), 'without', '(', '__proto__');
  const text = fc.array(fc.oneof(word, fc.string({ unit: 'binary' }))).map((all) => all.join(' '));
  fc.assert(
    fc.property(text, (typed) => {
      const { matches } = findTrades(many, typed);
      expect(matches.length).toBeLessThanOrEqual(8);
      expect(new Set(matches.map(({ trade }) => trade)).size).toBe(matches.length);
      for (const { trade, sectors } of matches)
        expect(new Set(sectors)).toEqual(new Set(trade.sectors));
    }),
    { seed: 14, numRuns: 300 },
  );
});

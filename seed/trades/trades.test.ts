import { expect, test } from 'vitest';
import { trades } from '.';
import list from './cpcb-list.json';

const rows = trades.flatMap(({ variants = [] }) => variants);
const codesWhere = (holds: (row: (typeof rows)[number]) => unknown) =>
  rows.filter(holds).map(({ code }) => code);
const tradesWhere = (holds: (trade: Required<(typeof trades)[number]>) => unknown) =>
  trades.filter((trade) => holds(trade as Required<typeof trade>)).map(({ _id }) => _id);
const repeats = <T>(values: T[]) => values.filter((value, place) => values.indexOf(value) < place);

test("each of the list's 451 rows is in one of 247 trades", () => {
  expect(rows.map(({ code }) => code).sort()).toEqual(Object.keys(list).sort());
  expect(rows).toHaveLength(451);
  expect(trades).toHaveLength(247);
});

test("the rows of 2025 add up to CPCB's own totals", () => {
  const totals = ['red', 'orange', 'green', 'white', 'blue'].map(
    (colour) => codesWhere((row) => row.listYear === 2025 && row.category === colour).length,
  );
  expect(totals).toEqual([125, 137, 94, 54, 9]);
});

test('a trade holds the rows of one serial, and 68 span several colours', () => {
  expect(
    tradesWhere(
      ({ variants }) => new Set(variants.map(({ code }) => code?.split('.')[0])).size > 1,
    ),
  ).toEqual([]);
  expect(
    tradesWhere(({ variants }) => new Set(variants.map(({ category }) => category)).size > 1),
  ).toHaveLength(68);
});

test('each of the 87 entries in the exempt schedule has one row', () => {
  const entries = rows.flatMap(({ exemptEntry }) => exemptEntry ?? []).sort((a, b) => a - b);
  expect(entries).toEqual(Array.from({ length: 87 }, (_, place) => place + 1));
});

test('only a row taken from the exempt schedule has an inferred colour', () => {
  expect(codesWhere((row) => row.inferred)).toEqual(codesWhere((row) => /^EX-/.test(row.code!)));
});

test('hotels, biogas plants, and exempt rows that are not White show their doubt', () => {
  const doubtful = codesWhere(
    ({ code, exemptEntry, category }) =>
      /^(III-4|I-67)\./.test(code!) || (exemptEntry && category !== 'white'),
  );
  expect(doubtful).toHaveLength(11);
  expect(codesWhere(({ doubt }) => doubt)).toEqual(expect.arrayContaining(doubtful));
});

test('every trade has a title of its own, and names in both English and Hindi', () => {
  expect(repeats(trades.map(({ title }) => title))).toEqual([]);
  for (const script of [/\p{Script=Latin}/u, /\p{Script=Devanagari}/u]) {
    expect(tradesWhere(({ names }) => !names.some((name) => script.test(name)))).toEqual([]);
  }
  expect(tradesWhere(({ names }) => repeats(names).length > 0)).toEqual([]);
});

test('where there is a choice, each variant has a label of its own', () => {
  expect(
    tradesWhere(({ variants }) => {
      const labels = new Set(variants.flatMap(({ label }) => label || []));
      return variants.length > 1 && labels.size < variants.length;
    }),
  ).toEqual([]);
});

test('no name leads to a row for an activity that the list leaves out', () => {
  const names = [...trades, ...rows].flatMap(({ names = [] }) => names);
  expect(names.filter((name) => /charcoal|jaggery|khandsari|ginning/i.test(name))).toEqual([]);
});

test('a related trade is another seeded trade', () => {
  const ids = trades.map(({ _id }) => _id);
  expect(
    tradesWhere(({ _id, related = [] }) =>
      related.some(({ _ref }) => _ref === _id || !ids.includes(_ref)),
    ),
  ).toEqual([]);
});

test('no row settles whether an activity is scheduled, which turns on its size', () => {
  expect(codesWhere(({ settles }) => settles?.some((each) => /^scheduled=/.test(each)))).toEqual(
    [],
  );
});

test('no row both settles and suggests an answer, or gives one question two answers', () => {
  const questionOf = (answer: string) => answer.replace(/^(site|scheduled)=.*/, '$1');
  expect(
    codesWhere(
      ({ settles = [], suggests = [] }) =>
        repeats([...settles, ...suggests].map(questionOf)).length,
    ),
  ).toEqual([]);
});

test('every health care facility is settled as one, with bio-medical waste', () => {
  const facilities = rows.filter(({ code }) => code?.startsWith('III-3.'));
  expect(facilities.map(({ settles }) => settles)).toEqual(
    Array(8).fill(['site=healthcare', 'waste=biomedical']),
  );
});

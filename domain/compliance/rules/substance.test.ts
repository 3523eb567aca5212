import fc from 'fast-check';
import { expect, it } from 'vitest';
import { hashOf } from '../../hash';
import { changedSubstance, fingerprintOf, SUBSTANCE } from './substance';

const condition = { _key: 'c', _type: 'waterCondition', comparison: 'at-least', limit: 10 };
const dueDate = { _key: 'd', _type: 'dueDate', label: 'Return', day: 30, month: 6 };
const rule = {
  _type: 'obligation',
  summary: 'File a return.',
  cases: [{ _key: 'a', verdict: 'applies', conditions: [condition] }],
  dueDates: [dueDate],
  replaces: { _type: 'reference', _ref: 'national', _weak: true },
  source: { label: 'CPCB', href: 'https://cpcb.nic.in' },
};
const withCondition = (change: object) => ({
  cases: [{ verdict: 'applies', conditions: [{ ...condition, ...change }] }],
});
const SEEDED = { seed: 14, numRuns: 200 };

it('keeps the fingerprint that stored sign-offs hold', () => {
  expect(fingerprintOf(rule)).toBe('48a3d023f0aa2b02');
});

it('hashes as FNV-1a does', () => {
  expect(['', 'a', 'foobar'].map(hashOf)).toEqual([
    'cbf29ce484222325',
    'af63dc4c8601ec8c',
    '85944171f73967e8',
  ]);
});

it.each([
  ['a limit', withCondition({ limit: 15 })],
  ['a limit of nothing', withCondition({ limit: 0 })],
  ['the question', withCondition({ _type: 'groundwaterCondition' })],
  ['a due date', { dueDates: [{ ...dueDate, day: 29 }] }],
  ['a day and month swapped', { dueDates: [{ ...dueDate, day: 6, month: 30 }] }],
  ['a date being confirmed', { dueDates: [{ ...dueDate, confirmed: true }] }],
  ['the rule replaced', { replaces: { _ref: 'another' } }],
  ['its states', { states: ['PB'] }],
  ['the source', { source: { label: 'CPCB', href: 'https://moef.gov.in' } }],
  ['the summary gone', { summary: undefined }],
])('%s is a change of substance', (_, change) => {
  expect(fingerprintOf({ ...rule, ...change })).not.toBe(fingerprintOf(rule));
  expect(changedSubstance(rule, { ...rule, ...change })).toEqual(Object.keys(change));
});

it.each([
  ['an extension', { dueDates: [{ ...dueDate, extension: { year: 2027, until: '2027-07-31' } }] }],
  ['its title, place and services', { title: 'A', orderRank: 'b', services: [{ _ref: 'c' }] }],
  ["the source's words", { source: { ...rule.source, label: 'The Board' } }],
  ['spacing', { summary: ' File  a\nreturn. ' }],
  ['empty fields', { states: [], caution: '', onceOperating: false, timing: null }],
  ['a reference made strong', { replaces: { _ref: 'national' } }],
])('%s is not', (_, change) => {
  expect(fingerprintOf({ ...rule, ...change })).toBe(fingerprintOf(rule));
});

it("counts a trade's colour, and not its everyday names", () => {
  const trade = (category: string, names: string[]) =>
    fingerprintOf({ _type: 'trade', names, variants: [{ code: 'I-1', category, names }] });
  expect(trade('red', ['dyeing'])).toBe(trade('red', ['rangai']));
  expect(trade('red', ['dyeing'])).not.toBe(trade('orange', ['dyeing']));
});

/** The same content, as another program might store it. */
function rewritten(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(rewritten).reverse();
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.entries(value).map(([name, inner]) => [name, rewritten(inner)]);
  return { ...Object.fromEntries(fields.reverse()), _key: 'new' };
}

const anyRule = fc
  .dictionary(fc.constantFrom(...SUBSTANCE.obligation), fc.jsonValue({ maxDepth: 3 }))
  .map((fields) => ({ ...fields, _type: 'obligation' }));

it('takes a document of any shape, in any order and with any keys', () => {
  fc.assert(
    fc.property(anyRule, (any) => {
      expect(fingerprintOf(rewritten(any) as object)).toBe(fingerprintOf(any));
    }),
    SEEDED,
  );
});

it('tells any two limits apart, and which condition has which', () => {
  const limits = fc.uniqueArray(fc.double({ min: 0.001, max: 1e9, noNaN: true }), {
    minLength: 2,
    maxLength: 2,
  });
  const of = (water: number, land: number) =>
    fingerprintOf({
      _type: 'obligation',
      cases: [
        {
          conditions: [
            { _type: 'waterCondition', limit: water },
            { _type: 'landCondition', limit: land },
          ],
        },
      ],
    });
  fc.assert(
    fc.property(limits, ([a, b]) => new Set([of(a!, a!), of(a!, b!), of(b!, a!)]).size === 3),
    SEEDED,
  );
});

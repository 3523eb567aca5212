import fc from 'fast-check';
import { expect, it } from 'vitest';
import { groupDigits } from '../indian-format';
import { readChoices } from './built-form';
import type { Entered, FieldRule } from './form';
import { checkFields } from './rules';
import { tidyNumber } from './typed-number';

function errorsOf(fields: FieldRule[], entered: Entered) {
  const checked = checkFields(fields, entered);
  return 'errors' in checked ? checked.errors : {};
}
const errorOf = (rule: Omit<FieldRule, 'name'>, value: Entered[string]) =>
  errorsOf([{ name: 'it', ...rule }], { it: value }).it;
const inDevanagari = (text: string) => text.replace(/\d/g, (digit) => '०१२३४५६७८९'[+digit]!);

it('reads a number in either grouping and either script as the same number', () => {
  const property = fc.property(fc.maxSafeNat(), fc.constantFrom('', '.5', '.07'), (whole, part) => {
    const forms = [String(whole), groupDigits(whole), whole.toLocaleString('en-US')];
    for (const typed of [...forms, ...forms.map(inDevanagari)])
      expect(tidyNumber(typed + part)).toBe(groupDigits(whole) + part);
  });
  fc.assert(property, { seed: 1 });
});

it.each([
  ['Rs. 150000/-', '₹1,50,000'],
  ['2.5 Lakh', '2.5 lakh'],
  ['50L', '50 l'],
  ['-4', '-4'],
  ['15.', '15'],
  ['0', '0'],
  ['1,5', undefined],
  ['1.50.000', undefined],
  ['10-15', undefined],
  ['15 days', '15 days'],
  ['१५ दिन', '15 दिन'],
  ['1500m³/day', '1,500 m3/day'],
  ['10 to 15 days', undefined],
  ['2 lakh 3', undefined],
  ['1e9', undefined],
  ['lakh', undefined],
])('reads %j as %j', (typed, read) => {
  expect(tidyNumber(typed)).toBe(read);
});

it.each([
  ['date', '३/२/२७', true],
  ['date', '13 Sept 2027', true],
  ['date', '09/13/2027', false],
  ['date', '31/2/2027', false],
  ['date', '3 March', false],
  ['date', 'Yesterday', true],
  ['phone', '९८७६५ ४३२१०', true],
  ['phone', '0712-2345678', true],
  ['phone', '+91 98765 43210', true],
  ['phone', '+65 6123 4567', true],
  ['phone', '98765 4321', false],
  ['phone', '+91 98765 4321', false],
  ['phone', '09876 54321', false],
  ['phone', '+91 09876 54321', false],
  ['phone', '0065 6123 4567', true],
  ['phone', '2345678', false],
  ['phone', 'call the office', false],
] as const)('as a %s, takes %j: %s', (kind, typed, isTaken) => {
  expect(errorOf({ kind }, typed) === undefined).toBe(isTaken);
});

it('asks for one of two fields, and still judges each that is given', () => {
  const fields: FieldRule[] = [
    { name: 'number', kind: 'phone', required: 'Either', or: 'email' },
    { name: 'email', kind: 'email', required: 'Either', or: 'number' },
  ];
  const wrong = (number: string, email: string) => errorsOf(fields, { number, email });
  expect(wrong(' ', '\u200b')).toEqual({ number: 'Either', email: 'Either' });
  expect(wrong('9876543210', '')).toEqual({});
  expect(wrong('', 'a@plant.example')).toEqual({});
  expect(Object.keys(wrong('98765', 'a@plant.example'))).toEqual(['number']);
});

it('takes any of the choices that staff wrote, and nothing else', () => {
  const words = fc.string({ unit: 'binary', maxLength: 120, size: 'max' });
  const lists = fc.array(words, { maxLength: 5 }).map(readChoices);
  const property = fc.property(lists, (choices) => {
    expect(errorOf({ kind: 'ticks', choices }, choices.join('\n'))).toBeUndefined();
    expect(errorOf({ kind: 'ticks', choices }, [...choices, 'Forged'].join('\n'))).toBeDefined();
    for (const choice of choices)
      expect(errorOf({ kind: 'choice', choices }, choice)).toBeUndefined();
    if (choices.length > 1)
      expect(errorOf({ kind: 'choice', choices }, choices.join('\n'))).toBeDefined();
  });
  fc.assert(property, { seed: 1 });
});

it('judges any text in any kind of field without throwing', () => {
  const kinds = fc.constantFrom('phone', 'number', 'date', 'choice', 'tick', 'ticks');
  const typed = fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[\d,. /₹-]{0,12}$/));
  const property = fc.property(kinds, typed, (kind, text) => {
    expect(errorOf({ kind, choices: ['A'] }, text) ?? 'Fine').toMatch(/^[A-Z]/);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it('counts files over the whole form, and names the one at fault', () => {
  const rule = { kind: 'file', maxBytes: 1024 * 1024, maxFiles: 3 } as const;
  const fields = ['a', 'b', 'c'].map((name) => ({ name, ...rule }));
  const small = { name: 'small.pdf', size: 1 };
  const tooMany = 'This form takes at most 3 files in all';

  expect(errorsOf(fields, { a: [small, small], b: [small], c: null })).toEqual({});
  expect(errorsOf(fields, { a: [small, small], b: [small, small] })).toEqual({
    a: tooMany,
    b: tooMany,
  });
  expect(errorsOf(fields, { a: [small, { name: '${path} $&.pdf', size: 2e6 }] })).toEqual({
    a: '“${path} $&.pdf” is over 1 MB. Choose a smaller one',
  });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { suggestEmail } from '../../../domain/forms/email-suggestion';
import { schemaOf } from '../../../domain/forms/rules';
import { DIALOG_FORM, ENQUIRY_FORM } from './form';

const enquirySchema = schemaOf(ENQUIRY_FORM.fields);
const dialogSchema = schemaOf(DIALOG_FORM.fields);

const VALID = { name: 'Kavitha', email: 'k@plant.in', messsage: 'Hello' };
const read = (values: object) => enquirySchema.validateSync({ ...VALID, ...values });

test.each([
  'K',
  'K.V.S.Rao',
  'M/s Shah & Sons (P) Ltd.',
  'D’Souza',
  'प्रिया शर्मा',
  'முருகன்',
  'ശ്രീകുമാര്\u200d',
])('the name %s is kept as typed', (name) => expect(read({ name }).name).toBe(name));

test.each(['+91 (0)22 2345 6789', '98765 43210 / 022-2345 6789 ext. 12', '९८७६५ ४३२१०'])(
  'the number %s is kept as typed',
  (number) => expect(read({ number }).number).toBe(number),
);

test.each([
  ['Priya+ehs@Plant.co.in ', 'Priya+ehs@Plant.co.in'],
  ['\u202apriya@rediffmail.com\u202c', 'priya@rediffmail.com'],
  ['Priya Sharma <priya@plant.in>', 'priya@plant.in'],
  ['mailto:priya@plant.in', 'priya@plant.in'],
  ['priya @plant.in.', 'priya@plant.in'],
  ["o'brien@plant.in", "o'brien@plant.in"],
  ['प्रिया@डाटामेल.भारत', 'प्रिया@डाटामेल.भारत'],
])('the address %j is read as %s', (typed, email) => {
  expect(read({ email: typed }).email).toBe(email);
});

test.each([
  'priya',
  'priya@plant',
  'a@b@plant.in',
  'a b@plant.in',
  'a..b@plant.in',
  'a@plant.in, b@plant.in',
  'a@plant.in\r\nBcc: b@plant.in',
  'a@-plant.in',
])('the address %j is refused', (email) =>
  expect(() => read({ email })).toThrow('Enter a valid email'),
);

test.each(['name', 'email', 'messsage'])('%s must hold something that can be seen', (field) => {
  for (const blank of [undefined, '', ' \n', '\u200b\u200d']) {
    expect(() => read({ [field]: blank })).toThrow(/^Enter your/);
  }
});

test.each([
  ['name', 200, (length: number) => '🌱'.repeat(length)],
  ['city', 200, (length: number) => 'न'.repeat(length)],
  ['number', 200, (length: number) => '9'.repeat(length)],
  ['subject', 200, (length: number) => 'x'.repeat(length)],
  ['email', 254, (length: number) => `${'a'.repeat(length - 9)}@plant.in`],
  // A browser posts each line break as two characters, but the visitor typed one.
  ['messsage', 10_000, (length: number) => `a${'\r\n'.repeat(length - 2)}z`],
])('%s takes %i characters and no more', (field, limit, make) => {
  expect(() => read({ [field]: make(limit) })).not.toThrow();
  expect(() => read({ [field]: make(limit + 1) })).toThrow(
    `at most ${limit.toLocaleString('en-IN')} characters`,
  );
});

test('no single-line field keeps a control character, and reading twice changes nothing', () => {
  const typed = fc.string({
    unit: fc.constantFrom('a', 'न', ' ', '\r', '\n', '\0', '\t', '\u2028', '\u200b', '\u0085'),
  });
  fc.assert(
    fc.property(typed, typed, (subject, message) => {
      const once = read({ subject, messsage: `x${message}` });
      expect(once.subject).not.toMatch(/[\p{Cc}\u2028]/u);
      expect(once.messsage).not.toMatch(/[^\P{Cc}\n\t]/u);
      expect(read(once)).toEqual(once);
    }),
    { seed: 2, numRuns: 500 },
  );
});

test('the dialog needs no message', () => {
  expect(dialogSchema.isValidSync({ name: 'Kavitha', email: 'k@plant.in' })).toBe(true);
  expect(dialogSchema.isValidSync({ name: 'Kavitha', email: 'k' })).toBe(false);
});

test('a slip in a common domain gets a suggestion, and a right one gets none', () => {
  expect(suggestEmail('Priya@Gmail.con')).toBe('Priya@gmail.com');
  expect(suggestEmail('priya@gmail.co.in')).toBe('priya@gmail.com');
  expect(suggestEmail('priya@GMAIL.com')).toBeUndefined();
  expect(suggestEmail('priya@yahoo.co.in')).toBeUndefined();
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLanguage } from '../languages';
import {
  gstinAddsUp,
  readColour,
  readEnd,
  readGstin,
  readVerification,
  readWhatsApp,
} from './entries';
import { openingHours } from './opening-hours';

test.each([
  ['#1A4D8F', '#1a4d8f'],
  [' 1a4d8f ', '#1a4d8f'],
  ['#14F;', '#1144ff'],
  ['#1a4d8', null],
  ['navy', null],
])('the colour %j is %s', (typed, read) => expect(readColour(typed)).toBe(read));

test('a WhatsApp number is the same however it is typed', () => {
  const number = fc.integer({ min: 6e9, max: 1e10 - 1 }).map(String);
  const start = fc.constantFrom(
    '',
    '0',
    '91',
    '+91',
    '(+91)',
    '0091',
    '+91 (0)',
    '+91 0',
    '\u202a+91',
  );
  const gap = fc.constantFrom('', ' ', '-', '–', '.', '\u00a0');
  fc.assert(
    fc.property(number, start, gap, (digits, before, between) => {
      const typed = [before, digits.slice(0, 5), digits.slice(5)].join(between);
      expect(readWhatsApp(typed)).toBe(`91${digits}`);
    }),
    { seed: 13, numRuns: 500 },
  );
});

test.each([
  ['91234 56789', '919123456789'],
  ['९८७६५ ४३२१०', '919876543210'],
  ['https://wa.me/919876543210?text=Hi', '919876543210'],
  ['+971 50 000 0000', '971500000000'],
  ['+65 6000 0000', '6560000000'],
  ['98765 4321', null],
  ['+91 98765 4321', null],
  ['98765 43210 / 98765 43211', null],
  ['+91 00000 00000', null],
])('the WhatsApp number %j is %s', (typed, read) => expect(readWhatsApp(typed)).toBe(read));

test('a GSTIN is read in any case and spacing, and one wrong character is noticed', () => {
  const gstin = readGstin('GST No: 27 aapfu 0939f 1zv') ?? '';
  expect([gstin, gstinAddsUp(gstin)]).toEqual(['27AAPFU0939F1ZV', true]);
  expect(gstinAddsUp('27AAPFU0989F1ZV')).toBe(false);
  expect(readGstin('AAPFU0939F')).toBeNull();
});

test.each([
  ['aB3_x-9', 'aB3_x-9'],
  ['<meta name="google-site-verification" content="aB3_x-9" />', 'aB3_x-9'],
  ["<META content='aB3_x-9' name='google-site-verification'>", 'aB3_x-9'],
  ['<meta name=“google-site-verification” content=“aB3_x-9”/>', 'aB3_x-9'],
  ['google-site-verification=aB3_x-9', 'aB3_x-9'],
  ['<meta name="msvalidate.01" content="ABC123" />', null],
  ['google1234.html', null],
  ['"><script>', null],
])('Google’s code in %s is %s', (typed, read) => {
  expect(readVerification(typed, 'google-site-verification')).toBe(read);
});

test.each([
  ['2027-03-01T12:30:00.000Z', '2027-03-01T12:30Z'],
  ['2027-03-01T18:00:00+05:30', '2027-03-01T12:30Z'],
  ['2027-03-01 18:00', '2027-03-01T12:30Z'],
  ['2027-03-01', '2027-03-01T18:30Z'],
  ['next Monday', null],
])('a notice until %s ends at %s', (stored, end) => {
  expect(readEnd(stored)).toBe(end && Date.parse(end));
});

test.each([
  ['Monday to Saturday, 9:30 am to 6 pm', ['Mo-Sa 09:30-18:00']],
  ['Mon–Wed 9.30AM-5.30PM; Thurs 10 am - 12 pm', ['Mo-We 09:30-17:30', 'Th 10:00-12:00']],
  ['Tuesday-Wednesday: 09:00–18:00 IST', ['Tu-We 09:00-18:00']],
  ['Mon-Sat 9 to 6', []],
  ['Sat 2 to 6 pm', []],
  ['Mon–Sat, 9 am to 6 pm, second Saturday closed', []],
  ['By appointment', []],
  ['Mon to Fri, 7 to 10 pm', []],
])('the hours %j are %j', (typed, read) => expect(openingHours(typed)).toEqual(read));

test.each([
  ['hi', 'hi'],
  ['MR_in', 'mr-IN'],
  ['en', 'en-IN'],
  ['Hindi', 'en-IN'],
  [null, 'en-IN'],
])('the language %j is %s', (stored, tag) => expect(readLanguage(stored)).toBe(tag));

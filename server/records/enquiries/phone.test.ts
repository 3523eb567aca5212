import fc from 'fast-check';
import { expect, it } from 'vitest';
import { phoneNumbers } from './phone';

it.each([
  '9876543210',
  '98765 43210',
  '098765-43210',
  '+91 98765 43210',
  '(+91) 98765.43210',
  '91 9876543210',
  '0091 9876543210',
  '९८७६५ ४३२१०',
  '௯௮௭௬௫௪௩௨௧௦',
  '\u202a+91\u00a098765\u00a043210\u202c',
  'Mob: 9876543210 (WhatsApp)',
])('reads %j as one Indian mobile', (typed) => {
  expect(phoneNumbers(typed)).toEqual(['+919876543210']);
});

it.each([
  ['9123456789', ['+919123456789']],
  ['022-2345 6789 ext. 204', ['+912223456789']],
  ['+91 (0)22 2345 6789', ['+912223456789']],
  ['9876543210 / 9123456789', ['+919876543210', '+919123456789']],
  ['98765 43210 91234 56789', ['+919876543210', '+919123456789']],
  ['+91 9876543210 +971 50 123 4567', ['+919876543210', '+971501234567']],
  ['+65 6123 4567', ['+6561234567']],
  ['+44 (0)20 7946 0000', ['+442079460000']],
  ['1800 123 4567', ['18001234567']],
  ['2345 6789', ['23456789']],
  ['call after 5', []],
])('reads %j', (typed, numbers) => {
  expect(phoneNumbers(typed)).toEqual(numbers);
});

it('gives only what is safe in a link or a query, whatever was typed', () => {
  const typed = fc.array(
    fc.oneof(fc.stringMatching(/^[\d +]{1,12}$/), fc.string({ unit: 'binary' })),
  );
  const property = fc.property(typed, (parts) => {
    expect(phoneNumbers(parts.join('')).join(' ')).toMatch(/^(\+?\d{6,} ?)*$/);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

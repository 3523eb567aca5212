import fc from 'fast-check';
import { expect, it } from 'vitest';
import { groupDigits } from './indian-format';

it.each([
  [0, '0'],
  [999, '999'],
  [1000, '1,000'],
  [100_000, '1,00,000'],
  [-12_345_678, '-1,23,45,678'],
  [1234.56789, '1,234.56789'],
])('writes %d as %s', (number, written) => {
  expect(groupDigits(number)).toBe(written);
});

it('groups any whole number as Intl does', () => {
  fc.assert(
    fc.property(fc.bigInt(0n, 10n ** 24n), fc.nat(24), (large, dropped) => {
      const number = large / 10n ** BigInt(dropped);
      expect(groupDigits(String(number))).toBe(number.toLocaleString('en-IN'));
    }),
    { seed: 1 },
  );
});

import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { withFirmNames } from './firm-names';

const SEEDED = 'Environmental Resources Management Corporation';
const ACME = { name: 'Acme Enviro LLP', brand: 'Acme' };
const named = <Value>(value: Value, names: unknown = ACME) => withFirmNames(value, () => names);

test.each([
  ['© 2025 {name}.', '© 2025 Acme Enviro LLP.'],
  ['{Brand} is { name }', 'Acme is Acme Enviro LLP'],
  [`© 2027 ${SEEDED}, Pune`, '© 2027 Acme Enviro LLP, Pune'],
  [`{name}, formerly known as ${SEEDED}`, `Acme Enviro LLP, formerly known as ${SEEDED}`],
  ['{names} and {other}', '{names} and {other}'],
])('%s reads as %s', async (typed, shown) => {
  expect(await named(typed)).toBe(shown);
});

test('text is filled in at any depth, and ids and addresses are not', async () => {
  const stored = { _key: '{name}', href: '/{name}', rows: [{ cells: ['{brand}', 3, null] }] };
  expect(await named(stored)).toEqual({ ...stored, rows: [{ cells: ['Acme', 3, null] }] });
});

test('a name that adds to the seeded one is not added to twice', async () => {
  const name = `The ${SEEDED} (India) Pvt. Ltd.`;
  expect(await named([name, SEEDED, '{name}'], { name })).toEqual([name, name, name]);
});

test('a name that ends in a stop is not given a second', async () => {
  const name = 'Acme Pvt. Ltd.';
  expect(await named(`{name}. By ${SEEDED}.`, { name })).toBe(`${name} By ${name}`);
});

test('without Settings no braces are shown', async () => {
  expect(await named(['{name}', '{brand}', SEEDED], null)).toEqual(['the firm', 'us', SEEDED]);
});

test('Settings is not asked for a result that never mentions the firm', async () => {
  const ask = vi.fn();
  expect(await withFirmNames({ name: 'Audit' }, ask)).toEqual({ name: 'Audit' });
  expect(ask).not.toHaveBeenCalled();
});

test('any name arrives letter for letter', async () => {
  const sign = fc.constantFrom('$&', '$1', '\\', '"', '(', '<b>', '{name}', 'हरित', SEEDED);
  const names = fc.array(sign, { minLength: 1 }).map((signs) => signs.join(''));
  await fc.assert(
    fc.asyncProperty(names, async (name) => {
      expect(await named(`[{name}|${SEEDED}]`, { name })).toBe(`[${name}|${name}]`);
    }),
    { seed: 13 },
  );
});

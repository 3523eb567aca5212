import { expect, test } from 'vitest';
import { substanceInWords } from './substance-words';

test("whoever signs a list is shown a row's built-up area", () => {
  const variants = [{ code: 'III-10.2', builtUpFrom: 5000, builtUpBelow: 20_000 }];
  expect(substanceInWords({ _id: 'a', _type: 'trade', variants })).toEqual([
    'III-10.2 · No colour · Built-up sq m from 5000 · Built-up sq m below 20000',
  ]);
});

import { expect, it } from 'vitest';
import { newReference, readReference } from './reference';

it.each(['KT-48213', 'kt48213', ' Kt 48213 ', 'KT – 48213', '#KT-48213'])('reads %j', (typed) => {
  expect(readReference(typed)).toBe('KT-48213');
});

it.each(['', '48213', 'KT-4821', 'KT-482130', 'call KT-48213'])('finds none in %j', (typed) => {
  expect(readReference(typed)).toBeUndefined();
});

it('makes references that it reads, and seldom the same one', () => {
  const made = Array.from({ length: 1000 }, newReference);
  expect(made.map(readReference)).toEqual(made);
  expect(new Set(made).size).toBeGreaterThan(990);
});

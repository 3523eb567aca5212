import { expect, it } from 'vitest';
import { queryNewName } from './sign-off';

const signed = (by: string, on = '2026-12-20') => ({ signOff: { by, on } });
const published = signed('Dr Rao');

it('queries a new name under an earlier date', () => {
  expect(queryNewName(signed('Ms Iyer'), published, '2026-12-29')).toMatch(
    /^20 December 2026 is the day on which Dr Rao signed.*Ms Iyer checked it/,
  );
});

it.each([
  ['the same name', signed(' Dr Rao '), '2026-12-29'],
  ['no name', signed(''), '2026-12-29'],
  ['a new date', signed('Ms Iyer', '2026-12-28'), '2026-12-29'],
  ['a date that is today', signed('Ms Iyer'), '2026-12-20'],
])('does not query %s', (_, draft, today) => {
  expect(queryNewName(draft, published, today)).toBeUndefined();
});

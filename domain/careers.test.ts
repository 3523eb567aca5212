import { expect, it } from 'vitest';
import { hasClosed } from './careers';

it('keeps a post open until midnight in India on its closing day', () => {
  expect(hasClosed('2027-03-31', new Date('2027-03-31T18:29:59Z'))).toBe(false);
  expect(hasClosed('2027-03-31', new Date('2027-03-31T18:30:00Z'))).toBe(true);
});

it('reads the day from a date that came with a time', () => {
  expect(hasClosed('2020-03-31T00:00:00Z')).toBe(true);
});

it.each([undefined, null, '', 'soon', 2020])('keeps a post with the date %j open', (date) => {
  expect(hasClosed(date)).toBe(false);
});

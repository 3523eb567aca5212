import { expect, it } from 'vitest';
import { inIndia } from './when';

it.each([
  ['2026-12-31T18:35:00.000Z', '1 Jan 2027 12:05\u00a0am'],
  ['2027-03-09T06:30:00.000Z', '9 Mar 2027 12:00\u00a0pm'],
  ['2027-09-20T11:59:59.000Z', '20 Sep 2027 5:29\u00a0pm'],
])('shows %s by the clock in India', (moment, shown) => {
  expect(Object.values(inIndia(moment)).join(' ')).toBe(shown);
});

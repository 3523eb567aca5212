import { expect, test } from 'vitest';
import { isCurrent, lapseWarning } from './accreditations';

test.each([
  [undefined, true, null],
  ['2027-06-30', true, null],
  ['2027-06-29', true, 'Runs out in 90 days, on 29 June 2027'],
  ['2027-04-01T00:00:00Z', true, 'Runs out tomorrow, on 1 April 2027'],
  ['2027-03-31', true, 'Runs out today, on 31 March 2027'],
  ['2027-03-30', false, 'Lapsed and off the site: it was valid until 30 March 2027'],
  ['31/03/2030', false, 'Off the site: its date cannot be read'],
  [2030, false, 'Off the site: its date cannot be read'],
])('on 31 March 2027, one valid until %j is current: %s', (validUntil, current, warning) => {
  expect(isCurrent(validUntil, '2027-03-31')).toBe(current);
  expect(lapseWarning(validUntil, '2027-03-31')).toBe(warning);
});

import { expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../domain/time/clock';
import { caveats, showWait } from './words';

it.each([
  [MINUTE - 1, 'Under 1 min'],
  [HOUR - 1, '59 min'],
  [HOUR, '1 h'],
  [3 * HOUR + 20 * MINUTE, '3 h 20 min'],
  [DAY + 5 * MINUTE, '1 day'],
  [2 * DAY + 23 * HOUR + 59 * MINUTE, '2 days 23 h'],
])('shows a wait of %i ms as %s', (wait, words) => {
  expect(showWait(wait)).toBe(words);
});

it.each([
  [[1, 2, 3, 4], {}, /^$/],
  [[1, 2, 3], {}, /^$/],
  [[1, 2, 3], { today: '2027-03-05' }, /^No visit was counted on 1 day\.$/],
  [[3, 4], {}, /^The first visit counted is on 3 March 2027, but leads are for the whole period\.$/],
  [[2, 4], {}, /2 March 2027.* No visit was counted on 1 later day\.$/],
  [[1], { isCounting: false }, /^Counting is switched off.* on 2 days\.$/],
  [[], {}, /^No visit was counted in this period\.$/],
  [[1, 2, 3, 4], { keptSince: '2027-03-01' }, /^The site erases old leads.* before 2 March 2027/],
])('says what is missing when visits were counted on days %j of 4, given %j', (days, given, words) => {
  const said = caveats({
    period: { from: '2027-03-01', to: '2027-03-04' },
    today: '2027-03-04',
    countedDays: days.map((day) => `2027-03-0${day}`),
    isCounting: true,
    keptSince: '2025-03-04',
    ...given,
  });
  expect(said.join(' ')).toMatch(words);
});

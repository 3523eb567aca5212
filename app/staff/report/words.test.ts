import { expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../domain/time/clock';
import { caveats, showPeriod, showWait } from './words';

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
  ['2027-03-04', '4 March 2027'],
  ['2027-03-01', '1 to 4 March 2027'],
  ['2027-02-04', '4 February to 4 March 2027'],
  ['2026-03-04', '4 March 2026 to 4 March 2027'],
])('shows the period from %s as %s', (from, words) => {
  expect(showPeriod({ from, to: '2027-03-04' })).toBe(words);
});

const kept = (since = {}) => ({
  keptSince: { leads: '2025-03-04', counts: '2024-03-01', ...since },
});

it.each([
  [[1, 2, 3, 4], {}, /^$/],
  [[1, 2, 3], {}, /^$/],
  [[1, 2, 3], { today: '2027-03-05' }, /^No visit was counted on 1 day\. If counting was off/],
  [[3, 4], {}, /^The first visit counted is on 3 March 2027\. If counting was off/],
  [[2, 4], {}, /2 March 2027\. No visit was counted on 1 later day\. If/],
  [[1], { isSwitchedOff: true }, /^Counting is switched off.* on 2 days\./],
  [[], {}, /^No visit was counted in this period\.$/],
  [[1, 2, 3, 4], kept({ leads: '2027-03-01' }), /^The site erases old leads.* before 2 March/],
  [
    [3, 4],
    kept({ counts: '2027-03-03' }),
    /^No count of visits is kept from before 3 March 2027\.$/,
  ],
  [[], kept({ counts: '2027-03-05' }), /^No count of visits is kept from before 5 March 2027\.$/],
])(
  'says what is missing when visits were counted on days %j of 4, given %j',
  (days, given, words) => {
    const said = caveats({
      period: { from: '2027-03-01', to: '2027-03-04' },
      today: '2027-03-04',
      countedDays: days.map((day) => `2027-03-0${day}`),
      isSwitchedOff: false,
      ...kept(),
      ...given,
    });
    expect(said.join(' ')).toMatch(words);
  },
);

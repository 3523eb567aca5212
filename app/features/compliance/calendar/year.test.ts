import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../../../../domain/time/days';
import { filingsBetween } from '../../../../domain/compliance/filings';
import { drawYear, lastDay } from './year';

test("whatever today is, a yearly date is drawn once, under its own month's name", () => {
  const rules = [{ _id: 'rule', dueDates: [{ _key: 'a', label: 'Return', day: 28, month: 2 }] }];
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 1500 }), (days) => {
      const today = addDays('2027-01-01', days);
      const { months, rows } = drawYear(filingsBetween(rules, today, lastDay(today)), today);
      expect(rows[0]?.marks.map(({ date, column }) => `${date} ${months[column - 1]}`)).toEqual([
        '28 Feb',
      ]);
    }),
    // 28 February 2027, the day after it, and 29 February 2028.
    { seed: 6, examples: [[58], [59], [424]] },
  );
});

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { addDays } from '../time/days';
import { cutBy, lengthOf, MAX_DAYS, readPeriod, unitFor } from './period';

const read = (query: string, today = '2027-03-17') => readPeriod(new URLSearchParams(query), today);

it.each([
  ['', '2027-03-17', '2027-02-16', '2027-03-17'],
  ['period=13-weeks', '2027-03-14', '2026-12-14', '2027-03-14'],
  ['period=13-weeks', '2027-03-15', '2026-12-21', '2027-03-15'],
  ['period=month', '2027-03-01', '2027-03-01', '2027-03-01'],
  ['period=last-month', '2028-03-31', '2028-02-01', '2028-02-29'],
  ['period=last-month', '2027-01-01', '2026-12-01', '2026-12-31'],
  ['period=year', '2027-03-31', '2026-04-01', '2027-03-31'],
  ['period=year', '2027-04-01', '2027-04-01', '2027-04-01'],
  ['period=last-year', '2027-03-31', '2025-04-01', '2026-03-31'],
  ['period=last-year', '2027-04-01', '2026-04-01', '2027-03-31'],
  ['from=2027-03-01&to=2099-01-01', '2027-03-17', '2027-03-01', '2027-03-17'],
  ['from=2023-04-01&to=2026-03-31', '2027-03-17', '2023-04-01', '2026-03-31'],
])('reads %j on %s as %s to %s', (query, today, from, to) => {
  expect(read(query, today)).toMatchObject({ from, to });
});

it.each([
  ['period=constructor', undefined, 'no such period'],
  ['to=2027-03-01', 'from', 'Enter the first day'],
  ['from=2027-02-01&to=2027-02-30', 'to', 'Enter the last day'],
  ['from=0027-02-01&to=0027-02-03', 'from', '2000 or later'],
  ['from=2027-03-18&to=2027-03-19', 'from', 'has not come yet'],
  ['from=2027-03-02&to=2027-03-01', 'to', 'before the first'],
  ['from=2023-03-31&to=2026-03-31', 'from', 'That is 1,097 days'],
])('refuses %s', (query, field, words) => {
  expect(read(query)).toEqual({ field, problem: expect.stringContaining(words) });
});

it('cuts any period into at most 14 steps, with every day in exactly one', () => {
  const lengths = fc.oneof(fc.nat(120), fc.nat(MAX_DAYS - 1), fc.constant(MAX_DAYS - 1));
  fc.assert(
    fc.property(fc.nat(3000), lengths, (start, more) => {
      const from = addDays('2024-01-01', start);
      const period = { from, to: addDays(from, more) };
      const steps = cutBy(unitFor(period), period);

      expect(steps.length).toBeLessThanOrEqual(14);
      expect(steps.every((step) => lengthOf(step) > 0)).toBe(true);
      expect([...steps.map((step) => step.from), addDays(period.to, 1)]).toEqual([
        from,
        ...steps.map((step) => addDays(step.to, 1)),
      ]);
    }),
    { seed: 15, numRuns: 60 },
  );
});

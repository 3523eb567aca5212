import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkDueDate } from '../../schemas/objects/due-date';
import { addDays, daysBetween, todayInIndia } from '../time/days';
import { deadlineOf, filingsBetween, upcomingFilings, type DueDate } from './filings';

const JUNE = { _key: 'annual', label: 'Return', day: 30, month: 6, confirmed: true };
const owed = (dueDate: Partial<DueDate>, inForceFrom?: string) => [
  { _id: 'rule', inForceFrom, dueDates: [{ ...JUNE, ...dueDate }] },
];
const next = (today: string, dueDate: Partial<DueDate> = {}) =>
  upcomingFilings(owed(dueDate), today)[0]!;
const anyDay = fc.integer({ min: 0, max: 20_000 }).map((days) => addDays('2020-01-01', days));

test('the day turns at midnight in India', () => {
  expect(todayInIndia(new Date('2026-12-31T18:29:59.999Z'))).toBe('2026-12-31');
  expect(todayInIndia(new Date('2026-12-31T18:30:00Z'))).toBe('2027-01-01');
});

test.each([
  ['2027-06-28', '30 June 2027', '2 days left'],
  ['2027-06-29', '30 June 2027', 'Due tomorrow'],
  ['2027-06-30', '30 June 2027', 'Due today'],
  ['2027-07-01', '30 June 2028', '365 days left'],
])('on %s the next date is %s: %s', (today, date, status) => {
  expect(deadlineOf(next(today), today)).toMatchObject({ date, status });
});

test('a Sunday stays a Sunday', () => {
  expect(next('2026-12-25', { day: 31, month: 1 }).due).toBe('2027-01-31');
});

test('no days are counted to a date that is not confirmed', () => {
  expect(deadlineOf(next('2027-06-01', { confirmed: null }), '2027-06-01').status).toBe(
    'Date to be confirmed',
  );
});

test.each([
  ['financial-year', 30, 4, 'April 2026 to March 2027'],
  ['financial-year', 31, 3, 'April 2025 to March 2026'],
  ['calendar-year', 30, 6, 'January 2026 to December 2026'],
  ['half-year', 1, 6, 'October 2026 to March 2027'],
  ['half-year', 1, 12, 'April 2027 to September 2027'],
  ['quarter', 31, 1, 'October 2026 to December 2026'],
] as const)('a %s return on %d/%d/2027 covers %s', (period, day, month, covers) => {
  expect(next('2027-01-01', { period, day, month }).covers).toBe(covers);
});

describe('an extension', () => {
  const extension = { year: 2027, until: '2028-03-31', href: 'https://cpcb.nic.in/' };

  test('moves one year alone, and keeps its id and statutory date', () => {
    expect(upcomingFilings(owed({ extension }), '2028-01-10').slice(0, 2)).toMatchObject([
      { id: next('2027-01-01').id, statutory: '2027-06-30', due: '2028-03-31' },
      { due: '2028-06-30', extensionHref: null },
    ]);
  });

  test('can never bring a date forward', () => {
    const backwards = { ...extension, until: '2027-05-01' };
    expect(next('2027-01-01', { extension: backwards }).due).toBe('2027-06-30');
    expect(checkDueDate({ ...JUNE, extension: backwards })).toMatch(/must come after 30 June 2027/);
  });

  test('needs its source', () => {
    expect(checkDueDate({ ...JUNE, extension })).toBe(true);
    expect(checkDueDate({ ...JUNE, extension: { ...extension, href: undefined } })).toMatch(/link/);
  });
});

test('there is no filing before the rule is in force, or on a day that does not exist', () => {
  expect(upcomingFilings(owed({}, '2027-07-01'), '2027-01-01')[0]?.due).toBe('2028-06-30');
  expect(upcomingFilings(owed({ day: 31 }), '2027-01-01')).toEqual([]);
  expect(checkDueDate({ day: 29, month: 2 })).toMatch(/every year/);
});

test('from any day, a yearly filing is next due within a year, and not before', () => {
  fc.assert(
    fc.property(
      anyDay,
      fc.integer({ min: 1, max: 28 }),
      fc.integer({ min: 1, max: 12 }),
      (today, day, month) => {
        const { due } = next(today, { day, month });
        expect(daysBetween(today, due)).toSatisfy((days: number) => days >= 0 && days <= 365);
        expect(filingsBetween(owed({ day, month }), today, addDays(due, -1))).toEqual([]);
      },
    ),
    { seed: 6 },
  );
});

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { indianTime } from './clock';
import { dateOf, isDay, monthOf, MONTHS, todayInIndia, yearOf } from './days';
import { readDay, readMoment } from './typed-dates';

const days = fc
  .date({ min: new Date('1971'), max: new Date('2069'), noInvalidDate: true })
  .map(todayInIndia);
const two = (number: number) => String(number).padStart(2, '0');

/** A day, and one of the ways to type it. */
const typedDays = days.chain((day) => {
  const name = MONTHS[monthOf(day) - 1];
  return fc
    .tuple(
      fc.constantFrom(`${dateOf(day)}`, two(dateOf(day))),
      fc.constantFrom(`${monthOf(day)}`, two(monthOf(day)), name, name.slice(0, 3).toUpperCase()),
      fc.constantFrom(`${yearOf(day)}`, two(yearOf(day) % 100)),
      fc.constantFrom('/', '-', '.', ' ', ' / ', '–', '\u00a0'),
    )
    .map(([date, month, year, gap]) => ({ day, typed: [date, month, year].join(gap) }));
});

it('reads any day, however it is typed, with the day first', () => {
  const property = fc.property(typedDays, ({ day, typed }) => {
    expect([typed, ` ${typed}\u200e\n`, day].map(readDay)).toEqual([day, day, day]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it('reads any time after it by the clock in India', () => {
  const property = fc.property(
    typedDays,
    fc.nat(23),
    fc.nat(59),
    ({ day, typed }, hour, minute) => {
      const half = `${hour % 12 || 12}.${two(minute)} ${hour < 12 ? 'a.m.' : 'PM'}`;
      for (const time of [` ${hour}:${two(minute)}`, `, ${half}`, ` at ${half} IST`]) {
        expect(indianTime(readMoment(typed + time)!)).toBe(`${day} ${two(hour)}:${two(minute)}`);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it.each([
  '30 Sept 2027',
  '30th of September, 2027',
  'Thursday, 30 Sep. 2027',
  'September 30, 2027',
  '30Sep27',
  '30 Sep ’27',
  '30092027',
  '300927',
  '30.09.2027.',
  '३०/०९/२०२७',
  '2027/9/30',
  '30/09/2027 5 pm',
])('reads %s', (typed) => expect(readDay(typed)).toBe('2027-09-30'));

it('starts a day that has no time at midnight', () => {
  expect(readMoment('01/02/2027')).toBe('2027-01-31T18:30:00.000Z');
  expect(readMoment('01/02/2027', '23:59')).toBe('2027-02-01T18:29:00.000Z');
  expect(readMoment('01/02/2027 12 noon')).toBe('2027-02-01T06:30:00.000Z');
});

it.each([
  '',
  '09/30/2027',
  '31/09/2027',
  '29/02/2027',
  '30/09',
  '093027',
  '202709',
  '30927',
  '3092027',
  '30/09/202',
  '30/09/20277',
  '30 Ju 2027',
  '0027-09-30',
  '30/09/2027 5',
  '30/09/2027 24:00',
  '30/09/2027 13:00 am',
  '2027-09-30T10:00:00Z',
])('does not guess at "%s"', (typed) => {
  expect([readDay(typed), readMoment(typed)]).toEqual([undefined, undefined]);
});

it('gives a real day or nothing, whatever is typed', () => {
  const text = fc.string({ unit: fc.constantFrom(...'0123 /.-:', 'sep', '20', 'pm') });
  const property = fc.property(text, (typed) => isDay(readDay(typed) ?? '2027-09-30'));
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

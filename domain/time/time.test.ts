import fc from 'fast-check';
import { expect, it } from 'vitest';
import { INDIA_ZONE, nextMidnightInIndia } from './clock';
import { showDay, showMonth, showWeekday, todayInIndia } from './days';

const dates = fc.date({ min: new Date('1971'), max: new Date('2150'), noInvalidDate: true });

it('spells any day in India as Intl does', () => {
  const asIntl = fc.property(dates, (date) => {
    const day = todayInIndia(date);
    const intl = (options: Intl.DateTimeFormatOptions) =>
      date.toLocaleDateString('en-IN', { ...options, timeZone: 'Asia/Kolkata' });
    expect(showDay(day)).toBe(intl({ dateStyle: 'long' }));
    expect(showMonth(day)).toBe(intl({ month: 'long', year: 'numeric' }));
    expect(showWeekday(day)).toBe(intl({ weekday: 'long' }));
  });
  fc.assert(asIntl, { seed: 1 });
});

it('ends any day at midnight in India', () => {
  const atMidnight = fc.property(dates, (date) => {
    const lastMoment = Date.parse(`${todayInIndia(date)}T23:59:59.999${INDIA_ZONE}`);
    expect(nextMidnightInIndia(date.getTime())).toBe(lastMoment + 1);
  });
  fc.assert(atMidnight, { seed: 1 });
});

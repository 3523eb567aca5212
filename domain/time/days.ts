import { DAY, HOUR, INDIA_OFFSET, nextMidnightInIndia } from './clock';

/** A calendar day as YYYY-MM-DD. It has no time zone, and sorts as text. */
export type Day = string;

const dayAt = (time: number): Day => new Date(time).toISOString().slice(0, 10);

/** The day that it is in India, whatever the zone of the server or the visitor. */
export function todayInIndia(now: Date = new Date(Date.now())): Day {
  return dayAt(now.getTime() + INDIA_OFFSET);
}

/** A month before 1 or after 12 rolls into the next year along. */
export function dayOf(year: number, month: number, day: number): Day {
  return dayAt(Date.UTC(year, month - 1, day));
}

export function isDay(text: unknown): text is Day {
  return (
    typeof text === 'string' && !Number.isNaN(Date.parse(text)) && dayAt(Date.parse(text)) === text
  );
}

export const yearOf = (day: Day): number => Number(day.slice(0, 4));
export const monthOf = (day: Day): number => Number(day.slice(5, 7));
export const dateOf = (day: Day): number => Number(day.slice(8));

export function addDays(day: Day, days: number): Day {
  return dayAt(Date.parse(day) + days * DAY);
}

export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / DAY;
}

export const MONTHS = [
  'January',
  'February',
  'March',
  'April',
  'May',
  'June',
  'July',
  'August',
  'September',
  'October',
  'November',
  'December',
] as const;

const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];

/** A date's day in UTC: 5 March 2027. */
export function spellDate(date: Date): string {
  return `${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]} ${date.getUTCFullYear()}`;
}

export const showDay = (day: Day): string => spellDate(new Date(day));
export const showMonth = (day: Day): string => `${MONTHS[monthOf(day) - 1]} ${yearOf(day)}`;
export const showWeekday = (day: Day): string => WEEKDAYS[new Date(day).getUTCDay()] ?? '';

/** For a stored date, which a draft may lack. */
export function showStoredDay(stored: unknown): string | null {
  return isDay(stored) ? showDay(stored) : null;
}

export function showDaysLeft(today: Day, due: Day): string {
  const days = daysBetween(today, due);
  return ['Due today', 'Due tomorrow'][days] ?? `${days} days left`;
}

export interface Morning {
  day: Day;
  starts: number;
  ends: number;
}

/** From an hour until noon, on the day that it is in India. */
export function morningFrom(hour: number, now: number): Morning {
  const midnight = nextMidnightInIndia(now) - DAY;
  const day = todayInIndia(new Date(now));
  return { day, starts: midnight + hour * HOUR, ends: midnight + 12 * HOUR };
}

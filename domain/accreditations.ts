import { daysBetween, isDay, showDay, todayInIndia, type Day } from './time/days';

/** A renewal needs an application and an assessment, which take months. */
export const WARNING_DAYS = 90;

/** The last day as stored. A script may have written a moment in its place. */
export function lastDayOf(validUntil: unknown): Day | null {
  const day = typeof validUntil === 'string' && validUntil.slice(0, 10);
  return isDay(day) ? day : null;
}

/** It is current through its last day in India. A date that cannot be read vouches for nothing. */
export function isCurrent(validUntil: unknown, today: Day = todayInIndia()): boolean {
  return !validUntil || (lastDayOf(validUntil) ?? '') >= today;
}

/** What staff should know of an accreditation's date, if anything. */
export function lapseWarning(validUntil: unknown, today: Day = todayInIndia()): string | null {
  if (!validUntil) return null;
  const last = lastDayOf(validUntil);
  if (!last) return 'Off the site: its date cannot be read';
  const left = daysBetween(today, last);
  if (left < 0) return `Lapsed and off the site: it was valid until ${showDay(last)}`;
  if (left > WARNING_DAYS) return null;
  return `Runs out ${['today', 'tomorrow'][left] ?? `in ${left} days`}, on ${showDay(last)}`;
}

// Moments, and lengths of time in milliseconds.

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** India keeps one zone and no summer time. */
export const INDIA_OFFSET = 330 * MINUTE;

/** The offset as ISO 8601 writes it after a time. */
export const INDIA_ZONE = `+${new Date(INDIA_OFFSET).toISOString().slice(11, 16)}`;

export function nextMidnightInIndia(now: number): number {
  return now - ((now + INDIA_OFFSET) % DAY) + DAY;
}

/** Times are stored as ISO 8601 text in UTC, which sorts the same way in both databases. */
export function stamp(time = Date.now()): string {
  return new Date(time).toISOString();
}

/** `2026-04-01 09:30`, by the clock in India. */
export function indianTime(time: string): string {
  return stamp(Date.parse(time) + INDIA_OFFSET)
    .slice(0, 16)
    .replace('T', ' ');
}

/** Moves by calendar months. A day that the month lacks becomes its last day. */
export function addMonths(time: string, months: number): string {
  const date = new Date(time);
  const day = date.getUTCDate();
  date.setUTCMonth(date.getUTCMonth() + months);
  if (date.getUTCDate() !== day) date.setUTCDate(0);
  return date.toISOString();
}

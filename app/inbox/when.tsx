import type { ReactNode } from 'react';

const INDIA_OFFSET_MS = 5.5 * 3_600_000;

/**
 * A moment by the clock in India. Intl is avoided because Node and each browser space and spell
 * its output differently, and the server's page must match the browser's.
 */
export function inIndia(moment: string): Record<'day' | 'month' | 'year' | 'time', string> {
  const shifted = new Date(Date.parse(moment) + INDIA_OFFSET_MS);
  const [, day = '', month = '', year = '', clock = ''] = shifted.toUTCString().split(' ');
  const hour = shifted.getUTCHours();
  const time = `${hour % 12 || 12}${clock.slice(2, 5)}\u00a0${hour < 12 ? 'am' : 'pm'}`;
  return { day: String(Number(day)), month, year, time };
}

export function When({ at, dayOnly }: { at: string; dayOnly?: boolean }): ReactNode {
  const { day, month, year, time } = inIndia(at);
  return <time dateTime={at}>{`${day} ${month} ${year}${dayOnly ? '' : `, ${time}`}`}</time>;
}

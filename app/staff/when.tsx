import type { ReactNode } from 'react';
import { INDIA_OFFSET } from '../../domain/time/clock';

/**
 * A moment by the clock in India. Intl is avoided because Node and each browser space and spell
 * its output differently, and the server's page must match the browser's.
 */
export function inIndia(moment: string): Record<'day' | 'month' | 'year' | 'time', string> {
  const shifted = new Date(Date.parse(moment) + INDIA_OFFSET);
  const [, day = '', month = '', year = '', clock = ''] = shifted.toUTCString().split(' ');
  const hour = shifted.getUTCHours();
  const time = `${hour % 12 || 12}${clock.slice(2, 5)}\u00a0${hour < 12 ? 'am' : 'pm'}`;
  return { day: String(Number(day)), month, year, time };
}

export function dayInIndia(moment: string): string {
  const { day, month, year } = inIndia(moment);
  return `${day} ${month} ${year}`;
}

export function When({ at, dayOnly }: { at: string; dayOnly?: boolean }): ReactNode {
  return <time dateTime={at}>{`${dayInIndia(at)}${dayOnly ? '' : `, ${inIndia(at).time}`}`}</time>;
}

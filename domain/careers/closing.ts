import { isDay, todayInIndia } from '../time/days';

/** An opening is open through its closing day in India. One with no date stays open. */
export function hasClosed(closingDate: unknown, now = new Date()): boolean {
  const day = typeof closingDate === 'string' ? closingDate.slice(0, 10) : undefined;
  return isDay(day) && day < todayInIndia(now);
}

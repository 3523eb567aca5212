import { ADDRESSED, pathOf } from './addresses/addresses';
import { isDay, todayInIndia } from './time/days';

/** The kinds of engagement, by the name that search engines know each by. */
export const EMPLOYMENT_TYPES = {
  FULL_TIME: 'Full time',
  PART_TIME: 'Part time',
  CONTRACTOR: 'Contract',
  INTERN: 'Internship',
} as const;

export const CAREER_PATH: string = ADDRESSED.opening.root;

export const openingPath = (slug: string): string => pathOf('opening', slug);

/** The largest CV that the form sends and the server keeps. */
export const MAX_CV_BYTES = 5 * 1024 * 1024;

/** An opening is open through its closing day in India. One with no date stays open. */
export function hasClosed(closingDate: unknown, now = new Date()): boolean {
  const day = typeof closingDate === 'string' ? closingDate.slice(0, 10) : undefined;
  return isDay(day) && day < todayInIndia(now);
}

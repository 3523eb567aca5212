// Written out by hand, because a page's first call to Intl loads the locale's data, which holds up
// a slow phone for about a tenth of a second.
import { MONTHS } from './time/months';

/** With the commas of lakhs and crores: 12,34,567.89. */
export function groupDigits(number: number | string): string {
  return String(number).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d\d)*\d{3}$)/g, ','));
}

/** A date's day in UTC: 5 March 2027. */
export function spellDate(date: Date): string {
  return `${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]} ${date.getUTCFullYear()}`;
}

// Written out by hand, because a page's first call to Intl loads the locale's data, which holds up
// a slow phone for about a tenth of a second.

/** With the commas of lakhs and crores: 12,34,567.89. */
export function groupDigits(number: number | string): string {
  return String(number).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d\d)*\d{3}$)/g, ','));
}

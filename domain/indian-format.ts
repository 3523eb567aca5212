// Written out by hand, because a page's first call to Intl loads the locale's data, which holds up
// a slow phone for about a tenth of a second.

/** With the commas of lakhs and crores: 12,34,567.89. */
export function groupDigits(number: number | string): string {
  return String(number).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d\d)*\d{3}$)/g, ','));
}

/** Such as `1 lead` or `1,200 leads`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${groupDigits(count)} ${count === 1 ? one : many}`;
}

const and = new Intl.ListFormat('en-IN');
const or = new Intl.ListFormat('en-IN', { type: 'disjunction' });

/** Such as `air, water and waste`. */
export const allOf = (words: string[]): string => and.format(words);

/** Such as `air, water or waste`. */
export const oneOf = (words: string[]): string => or.format(words);

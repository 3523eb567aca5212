/** The words of an obligation's controls, shared by the Studio and the site. */

export const CHOICE_COMPARISONS = { 'any-of': 'is any of', 'none-of': 'is none of' } as const;

export const FIGURE_COMPARISONS = {
  'at-least': 'at least',
  'more-than': 'more than',
  'at-most': 'at most',
  'less-than': 'less than',
} as const;

export type FigureComparison = keyof typeof FIGURE_COMPARISONS;

export const TOPICS = {
  consent: 'Consents',
  clearance: 'Clearance',
  waste: 'Waste',
  epr: 'EPR',
  water: 'Water',
  reporting: 'Reporting',
} as const;

export type Topic = keyof typeof TOPICS;

/** What a filing reports on: always the last such period to end before its date. */
export const PERIODS = {
  'financial-year': 'The financial year just ended',
  'calendar-year': 'The calendar year just ended',
  'half-year': 'The half-year just ended (April to September, or October to March)',
  quarter: 'The quarter just ended',
} as const;

export type Period = keyof typeof PERIODS;

/** Whether a day comes round every year, which 29 February does not. */
export function isYearlyDate(day: number, month: number): boolean {
  const date = new Date(Date.UTC(2001, month - 1, day));
  return date.getUTCMonth() + 1 === month && date.getUTCDate() === day;
}

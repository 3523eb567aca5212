/** The kinds of engagement, by the name that search engines know each by. */
export const EMPLOYMENT_TYPES = {
  FULL_TIME: 'Full time',
  PART_TIME: 'Part time',
  CONTRACTOR: 'Contract',
  INTERN: 'Internship',
} as const;

export const CAREER_PATH = '/about/career';

export function openingPath(slug: string): string {
  return `${CAREER_PATH}/${slug}`;
}

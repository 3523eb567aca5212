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

/** The largest CV that the form sends and the server keeps. */
export const MAX_CV_BYTES = 5 * 1024 * 1024;

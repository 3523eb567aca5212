import { EMPLOYMENT_TYPES } from '../../schemas/rules/openings';
import { showStoredDay } from '~/compliance/dates/days';

type Terms = Record<'location' | 'employmentType' | 'experience' | 'closingDate', string | null>;

function kindOfPost({ employmentType }: Terms): string | undefined {
  return Object.entries(EMPLOYMENT_TYPES).find(([name]) => name === employmentType)?.[1];
}

/** An opening's terms with their labels, less those that staff left empty. */
export function listTerms(opening: Terms): [label: string, value: string][] {
  return Object.entries({
    'Place of work': opening.location,
    'Kind of post': kindOfPost(opening),
    Experience: opening.experience,
    'Last day to apply': showStoredDay(opening.closingDate),
  }).flatMap(([label, value]) => (value ? [[label, value]] : []));
}

/** The same in one line. */
export function summariseTerms(opening: Terms): string {
  const lastDay = showStoredDay(opening.closingDate);
  return [
    opening.location,
    kindOfPost(opening),
    opening.experience,
    lastDay && `Apply by ${lastDay}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

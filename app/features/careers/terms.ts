import { EMPLOYMENT_TYPES } from '../../../domain/careers';
import { spellDate } from '../../../domain/time/days';

type Terms = Record<'location' | 'employmentType' | 'experience' | 'closingDate', string | null>;

function kindOfPost({ employmentType }: Terms): string | undefined {
  return Object.entries(EMPLOYMENT_TYPES).find(([name]) => name === employmentType)?.[1];
}

function showLastDay({ closingDate }: Terms): string | undefined {
  const day = new Date(String(closingDate).slice(0, 10));
  return day.getTime() ? spellDate(day) : undefined;
}

/** An opening's terms with their labels, less those that staff left empty. */
export function listTerms(opening: Terms): [label: string, value: string][] {
  return Object.entries({
    'Place of work': opening.location,
    'Kind of post': kindOfPost(opening),
    Experience: opening.experience,
    'Last day to apply': showLastDay(opening),
  }).flatMap(([label, value]) => (value ? [[label, value]] : []));
}

/** The same in one line. */
export function summariseTerms(opening: Terms): string {
  const lastDay = showLastDay(opening);
  return [
    opening.location,
    kindOfPost(opening),
    opening.experience,
    lastDay && `Apply by ${lastDay}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

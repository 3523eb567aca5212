import type { ListedAnswer } from '../parts/listed-answers';

/** Keeps the whole link, once encoded, well inside what proxies accept. */
const MAX_SUMMARY_LENGTH = 1800;
const MAX_NAMED = 8;

interface Outcome {
  /** The result's path and query. */
  path: string;
  answers: ListedAnswer[];
  applies: string[];
  mayApply: string[];
}

function named(heading: string, titles: string[]): string[] {
  const more = titles.length > MAX_NAMED ? [`and ${titles.length - MAX_NAMED} more`] : [];
  const lines = [...titles.slice(0, MAX_NAMED), ...more].map((title) => `- ${title}`);
  return lines.length > 0 ? ['', heading, ...lines] : [];
}

/** Opens the enquiry form with the result in plain words, which the visitor can still edit. */
export function enquiryLink({ path, answers, applies, mayApply }: Outcome): string {
  const message = [
    'I would like to discuss the result of my compliance check.',
    ...(answers.length > 0 ? ['', 'My answers:'] : []),
    ...answers.map(({ title, answer }) => `- ${title}: ${answer}`),
    ...named('Applies:', applies),
    ...named('May apply:', mayApply),
  ]
    .join('\n')
    .concat('\n')
    .slice(0, MAX_SUMMARY_LENGTH)
    .replace(/\n.*$/, '');
  return `/enquiry?${new URLSearchParams({ checker: path, subject: 'My compliance check', message })}`;
}

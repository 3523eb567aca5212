import { comparableQuery } from '../../../domain/addresses/redirects';
import { ANSWER_PARAMETERS } from '../../../domain/compliance/answers';
import { FEATURE_PATHS, REMINDERS_PATH } from '../../../domain/features';

const { checker, calendar, insights, search } = FEATURE_PATHS;

/** The parameters that each public route reads. Its loader is given no others. */
const PARAMETERS: [path: RegExp, names: string[]][] = [
  [new RegExp(`^${checker}/(sectors|trades)\\.json$`), ['q']],
  [
    new RegExp(`^${checker}/(trade|variant)$`),
    [...ANSWER_PARAMETERS, 'continue', 'q', 'trade', 'from'],
  ],
  [new RegExp(`^${checker}(/[^/]+)?$`), [...ANSWER_PARAMETERS, 'continue', 'change', 'from']],
  [new RegExp(`^${calendar}(/feed\\.ics)?$`), ['topic', 'within', 'state']],
  [new RegExp(`^${REMINDERS_PATH}$`), [...ANSWER_PARAMETERS, 'topic', 'service', 'from']],
  [new RegExp(`^${REMINDERS_PATH}/link$`), ['asked']],
  [new RegExp(`^${insights}(/tags/[^/]+)?$`), ['page']],
  [new RegExp(`^${search}$`), ['q', 'exact']],
  [/^\/enquiry$/, ['service', 'subject', 'message', 'checker']],
  [/^\/(enquiry\/sent(\/[^/]+)?|about\/career\/[^/]+\/sent)$/, ['reference']],
];

/** The address without any parameter that makes no difference to its page. */
export function cacheKey(url: string): string {
  const [, path = '', query] = /^([^?#]*)(?:\?([^#]*))?/.exec(url) ?? [];
  const names = query && PARAMETERS.find(([pattern]) => pattern.test(path))?.[1];
  if (!names) return path;
  const read = [...new URLSearchParams(query)].filter(([name]) => names.includes(name));
  return read.length > 0 ? `${path}?${new URLSearchParams(read).toString()}` : path;
}

/** Whether an address has a parameter that neither its route reads nor an advert added. */
export function hasStrayParameter(url: string): boolean {
  if (!url.includes('?')) return false;
  const given = comparableQuery(url).length;
  return given > 0 && given > comparableQuery(cacheKey(url)).length;
}

/** Whether a key holds what a visitor chose or typed, of which there is no end. */
export function isOneOff(key: string): boolean {
  return key.includes('?') && !/\?page=\d+$/.test(key);
}

// Dates and times as people in India type them: the day comes before the month.

import { INDIA_OFFSET, MINUTE, stamp } from './clock';
import { addDays, isDay, MONTHS, todayInIndia, type Day } from './days';

const MAX_TYPED_DATE_LENGTH = 80;

/** A year of two digits is in this century up to here, and in the last one after it. */
const LAST_SHORT_YEAR = 69;

const GAP = '[ ,./-]';
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*[ ,.]+/;
const DATE = '(?<date>\\d{1,2})(?:st|nd|rd|th)?';
const YEAR = "'?(?<year>(?:19|2[01])\\d\\d|\\d\\d)";

/** Each is followed by the end of the text, or by a time. */
const FORMS = [
  `(?<year>\\d{4})${GAP}+(?<month>\\d{1,2}|[a-z]+)${GAP}+${DATE}`,
  `${DATE}${GAP}+(?<month>\\d{1,2})${GAP}+${YEAR}`,
  `${DATE}${GAP}*(?:of )?(?<month>[a-z]+)${GAP}*${YEAR}`,
  `(?<month>[a-z]+)${GAP}*${DATE}${GAP}+${YEAR}`,
  '(?<date>\\d\\d)(?<month>\\d\\d)(?<year>(?:19|2[01])\\d\\d|\\d\\d)',
].map((form) => new RegExp(`^${form}(?:\\.?|(?:${GAP}+(?:at )?|t)(?<time>\\d.*|noon))$`));

const TIME =
  /^(?<hour>\d{1,2})(?:[:.]?(?<minute>[0-5]\d)(?::[0-5]\d)?)? ?(?:(?<half>[ap])\.? ?m\.?|hrs\.?)?(?: ist)?$/;

/** Pasting brings odd spaces, dashes and invisible marks, and a Hindi keyboard its own digits. */
function tidy(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - '०'.charCodeAt(0)))
    .replace(/\p{Pd}/gu, '-')
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase()
    .replace(WEEKDAY, '');
}

function monthNumber(month: string): number {
  if (/^\d/.test(month)) return Number(month);
  return MONTHS.findIndex((name) => month.length >= 3 && name.toLowerCase().startsWith(month)) + 1;
}

function split(typed: string): { day: Day; time?: string } | undefined {
  if (typed.length > MAX_TYPED_DATE_LENGTH) return undefined;
  const text = tidy(typed);
  const parts = FORMS.map((form) => form.exec(text)?.groups).find(Boolean);
  const { year = '', month = '', date = '', time } = parts ?? {};
  const century = year.length > 2 ? '' : Number(year) > LAST_SHORT_YEAR ? '19' : '20';
  const day = [century + year, String(monthNumber(month)), date]
    .map((part) => part.padStart(2, '0'))
    .join('-');
  return isDay(day) && day >= '1900' && day < '2200' ? { day, time } : undefined;
}

function minutesIntoDay(time: string): number | undefined {
  const { hour, minute, half } =
    TIME.exec(time.replace(/^(?:12(?:[:.]00)? ?)?noon$/, '12 pm'))?.groups ?? {};
  // A number alone could be morning or evening.
  if (!hour || !(minute ?? half)) return undefined;
  const hours = Number(hour);
  if (half ? hours < 1 || hours > 12 : hours > 23) return undefined;
  return (half ? (hours % 12) + (half === 'p' ? 12 : 0) : hours) * 60 + Number(minute ?? 0);
}

/** The day meant by 30/09/2027, 30-9-27, 30 Sept 2027, 2027-09-30 and their like, if there is one. */
export function readDay(typed: string): Day | undefined {
  const { day, time } = split(typed) ?? {};
  return time === undefined || minutesIntoDay(time) !== undefined ? day : undefined;
}

const NEAR_DAYS = ['yesterday', 'today', 'tomorrow'];

/** As `readDay`, for someone who is answering now, and so may also say 'yesterday'. */
export function readAnsweredDay(typed: string): Day | undefined {
  const near = NEAR_DAYS.indexOf(tidy(typed).replace(/\.$/, ''));
  return near < 0 ? readDay(typed) : addDays(todayInIndia(), near - 1);
}

/** A day with a time in India, such as 5:30 pm or 17.30, as stored. With none, at `usual`. */
export function readMoment(typed: string, usual = '00:00'): string | undefined {
  const { day, time = usual } = split(typed) ?? {};
  const minutes = minutesIntoDay(time);
  if (!day || minutes === undefined) return undefined;
  return stamp(Date.parse(day) + minutes * MINUTE - INDIA_OFFSET);
}

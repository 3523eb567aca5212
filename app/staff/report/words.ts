import { counted } from '../../../domain/indian-format';
import { lengthOf, type Period } from '../../../domain/leads/period';
import { DAY, HOUR, MINUTE } from '../../../domain/time/clock';
import { addDays, monthOf, showDay, yearOf, type Day } from '../../../domain/time/days';

export const REPORT_PATH = '/staff/report';
export const ADS_PATH = `${REPORT_PATH}/google-ads`;

/** How many names a table lists at first, and when more are asked for. */
export const LINES = { short: 8, long: 200 };

export function showPeriod({ from, to }: Period): string {
  if (from === to) return showDay(to);
  // The first day leaves out the year and month that it shares with the last.
  const words = yearOf(from) !== yearOf(to) ? 3 : monthOf(from) !== monthOf(to) ? 2 : 1;
  return `${showDay(from).split(' ', words).join(' ')} to ${showDay(to)}`;
}

export const showPage = (path: string): string => (path === '/' ? 'Home' : path);

/** In its two largest units, such as `3 h 20 min`. */
export function showWait(wait: number): string {
  if (wait < MINUTE) return 'Under 1 min';
  const days = Math.floor(wait / DAY);
  const hours = Math.floor((wait % DAY) / HOUR);
  const minutes = Math.floor((wait % HOUR) / MINUTE);
  const parts = [days && counted(days, 'day'), hours && `${hours} h`];
  return [...parts, !days && minutes && `${minutes} min`].filter(Boolean).join(' ');
}

const UNEVEN = 'If counting was off, the leads cover more days than the visits do.';

interface Coverage {
  period: Period;
  today: Day;
  countedDays: Day[];
  isSwitchedOff: boolean;
  keptSince: Record<'leads' | 'counts', Day>;
}

/** No record is kept of the switch, so a day with no count may also have been one with no visitor. */
function gapsIn({ from, to }: Period, { today, countedDays }: Coverage): string[] {
  const [first, last] = [countedDays[0], countedDays.at(-1)];
  if (!first || !last) return ['No visit was counted in this period.'];
  // Today's first visitor may be yet to come.
  const end = to === today && last < today ? addDays(today, -1) : to;
  const missing = lengthOf({ from: first, to: end }) - countedDays.length;
  const said = first > from ? [`The first visit counted is on ${showDay(first)}.`] : [];
  if (missing > 0) {
    said.push(`No visit was counted on ${counted(missing, first > from ? 'later day' : 'day')}.`);
  }
  return said.length > 0 ? [...said, UNEVEN] : [];
}

/** Where the visits and the leads do not cover the same days, so that they must not be compared. */
export function caveats(coverage: Coverage): string[] {
  const { period, isSwitchedOff, keptSince } = coverage;
  const said = isSwitchedOff ? ['Counting is switched off in Settings.'] : [];
  const from = period.from < keptSince.counts ? keptSince.counts : period.from;
  if (from > period.from) said.push(`No count of visits is kept from before ${showDay(from)}.`);
  if (from <= period.to) said.push(...gapsIn({ from, to: period.to }, coverage));
  if (period.from <= keptSince.leads) {
    const whole = showDay(addDays(keptSince.leads, 1));
    said.push(`The site erases old leads, so any from before ${whole} may be missing.`);
  }
  return said;
}

import { groupDigits } from '../../../domain/indian-format';
import { lengthOf, type Period } from '../../../domain/leads/period';
import { DAY, HOUR, MINUTE } from '../../../domain/time/clock';
import { addDays, showDay, type Day } from '../../../domain/time/days';

export const REPORT_PATH = '/staff/report';
export const ADS_PATH = `${REPORT_PATH}/google-ads`;

/** How many names a table lists at first, and when more are asked for. */
export const LINES = { short: 8, long: 200 };

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${groupDigits(count)} ${count === 1 ? one : many}`;
}

export function showPeriod({ from, to }: Period): string {
  return from === to ? showDay(from) : `${showDay(from)} to ${showDay(to)}`;
}

/** In its two largest units, such as `3 h 20 min`. */
export function showWait(wait: number): string {
  if (wait < MINUTE) return 'Under 1 min';
  const days = Math.floor(wait / DAY);
  const hours = Math.floor((wait % DAY) / HOUR);
  const minutes = Math.floor((wait % HOUR) / MINUTE);
  const parts = [days && counted(days, 'day'), hours && `${hours} h`];
  return [...parts, !days && minutes && `${minutes} min`].filter(Boolean).join(' ');
}

interface Coverage {
  period: Period;
  today: Day;
  countedDays: Day[];
  isCounting: boolean;
  keptSince: Day;
}

/** Where the visits and the leads do not cover the same days, so that they must not be compared. */
export function caveats({ period, today, countedDays, isCounting, keptSince }: Coverage): string[] {
  const [first, last] = [countedDays[0], countedDays.at(-1)];
  const said = isCounting ? [] : ['Counting is switched off, so no new visit is counted.'];
  if (!first || !last) said.push('No visit was counted in this period.');
  else {
    // Today's first visitor may be yet to come.
    const end = period.to === today && last < today ? addDays(today, -1) : period.to;
    const missing = lengthOf({ from: first, to: end }) - countedDays.length;
    if (first > period.from) {
      said.push(`The first visit counted is on ${showDay(first)}, but leads are for the whole period.`);
    }
    if (missing > 0) {
      const days = counted(missing, first > period.from ? 'later day' : 'day');
      said.push(`No visit was counted on ${days}.`);
    }
  }
  if (period.from <= keptSince) {
    said.push(`The site erases old leads, so any from before ${showDay(addDays(keptSince, 1))} may be missing.`);
  }
  return said;
}

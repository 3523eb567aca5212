import { isYearlyDate, type Period } from './obligations';
import {
  addDays,
  dayOf,
  isDay,
  monthOf,
  showDay,
  showDaysLeft,
  showMonth,
  yearOf,
  type Day,
} from '../time/days';

export interface DueDate {
  _key: string;
  label?: string | null;
  day?: number | null;
  month?: number | null;
  period?: Period | null;
  confirmed?: boolean | null;
  extension?: { year?: number | null; until?: string | null; href?: string | null } | null;
}

export interface Dated {
  _id: string;
  title?: string | null;
  inForceFrom?: string | null;
  /** The day on which a state's own rule takes its place. */
  endsOn?: string;
  dueDates?: DueDate[] | null;
}

/** One year's occurrence of a due date. */
export interface Filing<Obligation extends Dated = Dated> {
  /** Stays the same when the date is extended, corrected or renamed. */
  id: string;
  obligation: Obligation;
  label: string;
  statutory: Day;
  /** The last day to file: the statutory date, unless this year's was extended. */
  due: Day;
  extensionHref: string | null;
  covers: string | null;
  confirmed: boolean;
}

/** How many months a period runs, and a month in which one starts. */
const PERIOD_SHAPES: Record<Period, [length: number, start: number]> = {
  'financial-year': [12, 4],
  'calendar-year': [12, 1],
  'half-year': [6, 4],
  quarter: [3, 1],
};

/** The last whole period to end before `statutory`. */
function periodCovered(period: Period, statutory: Day): string {
  const [length, start] = PERIOD_SHAPES[period];
  const running = monthOf(statutory) - ((monthOf(statutory) - start + 12) % length);
  const month = (offset: number): string =>
    showMonth(dayOf(yearOf(statutory), running + offset, 1));
  return `${month(-length)} to ${month(-1)}`;
}

function occurrence<T extends Dated>(obligation: T, dueDate: DueDate, year: number): Filing<T>[] {
  const { _key, label, day, month, period, confirmed, extension } = dueDate;
  if (!day || !month || !isYearlyDate(day, month)) return [];
  const statutory = dayOf(year, month, day);
  if (obligation.inForceFrom && statutory < obligation.inForceFrom) return [];
  if (obligation.endsOn && statutory >= obligation.endsOn) return [];

  const until = extension?.year === year ? extension.until : null;
  const due = isDay(until) && until > statutory ? until : statutory;
  return [
    {
      id: `${obligation._id}.${_key}.${year}`,
      obligation,
      label: label ?? obligation.title ?? '',
      statutory,
      due,
      extensionHref: (due !== statutory && extension?.href) || null,
      covers: period && period in PERIOD_SHAPES ? periodCovered(period, statutory) : null,
      confirmed: confirmed === true,
    },
  ];
}

/** The filings due from one day to another, both included, soonest first. Weekends move nothing. */
export function filingsBetween<T extends Dated>(obligations: T[], from: Day, to: Day): Filing<T>[] {
  const years = Array.from(
    { length: yearOf(to) - yearOf(from) + 1 },
    (_, step) => yearOf(from) + step,
  );
  return obligations
    .flatMap((obligation) =>
      (obligation.dueDates ?? []).flatMap((dueDate) => {
        // An earlier year's filing may have been extended into these years.
        const extended = dueDate.extension?.year;
        const earlier = extended && extended < yearOf(from) ? [extended] : [];
        return [...earlier, ...years].flatMap((year) => occurrence(obligation, dueDate, year));
      }),
    )
    .filter(({ due }) => due >= from && due <= to)
    .sort((a, b) => a.due.localeCompare(b.due));
}

/** Long enough to hold the next date of a filing whose extension runs past a year. */
const LOOK_AHEAD_DAYS = 730;

export function upcomingFilings<T extends Dated>(obligations: T[], today: Day): Filing<T>[] {
  return filingsBetween(obligations, today, addDays(today, LOOK_AHEAD_DAYS));
}

/** A filing in words, ready for a page. */
export interface Deadline {
  label: string;
  day: Day;
  date: string;
  /** Days are counted only to a date that is confirmed. */
  status: string;
  confirmed: boolean;
  covers: string | null;
  extension: { from: string; href: string | null } | null;
}

export function deadlineOf(filing: Filing, today: Day): Deadline {
  const { label, due, statutory, confirmed, covers, extensionHref } = filing;
  return {
    label,
    day: due,
    date: showDay(due),
    status: confirmed ? showDaysLeft(today, due) : 'Date to be confirmed',
    confirmed,
    covers,
    extension: due === statutory ? null : { from: showDay(statutory), href: extensionHref },
  };
}

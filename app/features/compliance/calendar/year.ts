import {
  MONTHS,
  addDays,
  dateOf,
  dayOf,
  monthOf,
  yearOf,
  type Day,
} from '../../../../domain/time/days';
import type { Filing } from '../../../../domain/compliance/filings';

/** The picture of the year: a row for each return, and a column for each month from this one on. */
export interface Year {
  months: string[];
  rows: { label: string; marks: { date: number; column: number; confirmed: boolean }[] }[];
}

/** The last day of the twelve months that start today, so that each yearly date falls once. */
export function lastDay(today: Day): Day {
  return addDays(dayOf(yearOf(today) + 1, monthOf(today), dateOf(today)), -1);
}

export function drawYear(filings: Filing[], today: Day): Year {
  const columnOf = (day: Day): number =>
    (yearOf(day) - yearOf(today)) * 12 + monthOf(day) - monthOf(today) + 1;
  const fromThisMonth = [...MONTHS, ...MONTHS].slice(monthOf(today) - 1);
  return {
    months: fromThisMonth.slice(0, columnOf(lastDay(today))).map((name) => name.slice(0, 3)),
    rows: [...new Set(filings.map(({ label }) => label))].map((label) => ({
      label,
      marks: filings
        .filter((filing) => filing.label === label)
        .map(({ due, confirmed }) => ({ date: dateOf(due), column: columnOf(due), confirmed })),
    })),
  };
}

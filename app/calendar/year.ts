import { MONTHS } from '../../schemas/rules/obligations';
import {
  addDays,
  dateOf,
  dayOf,
  daysBetween,
  monthOf,
  yearOf,
  type Day,
} from '~/compliance/dates/days';
import type { Filing } from '~/compliance/dates/filings';

/** The picture of the year. Every `at` is a percentage of its width, from today to `lastDay`. */
export interface Year {
  months: { name: string; at: number }[];
  rows: { label: string; marks: { date: number; at: number; confirmed: boolean }[] }[];
}

/** The last day of the twelve months that start today, so that each yearly date falls once. */
export function lastDay(today: Day): Day {
  return addDays(dayOf(yearOf(today) + 1, monthOf(today), dateOf(today)), -1);
}

export function drawYear(filings: Filing[], today: Day): Year {
  const length = daysBetween(today, lastDay(today));
  const at = (day: Day): number => Math.round((daysBetween(today, day) / length) * 1000) / 10;
  const firsts = Array.from({ length: 13 }, (_, step) =>
    dayOf(yearOf(today), monthOf(today) + step, 1),
  );
  return {
    months: firsts
      .filter((day) => day >= today && day <= lastDay(today))
      .map((day) => ({ name: MONTHS[monthOf(day) - 1]?.slice(0, 3) ?? '', at: at(day) })),
    rows: [...new Set(filings.map(({ label }) => label))].map((label) => ({
      label,
      marks: filings
        .filter((filing) => filing.label === label)
        .map(({ due, confirmed }) => ({ date: dateOf(due), at: at(due), confirmed })),
    })),
  };
}

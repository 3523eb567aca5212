import { defineField, defineType, type SchemaTypeDefinition } from '@sanity/types';
import { dateField, hrefField, lineField, optionsOf } from '../fields';
import { dayOf, isDay, MONTHS, showDay } from '../../domain/time/days';
import { isYearlyDate, PERIODS } from '../../domain/compliance/obligations';

interface StoredDueDate {
  label?: string;
  day?: number;
  month?: number;
  period?: string;
  extension?: { year?: number; until?: string; href?: string };
}

const [FIRST_YEAR, LAST_YEAR] = [2000, 2200];

const isYear = (year: unknown): year is number =>
  typeof year === 'number' && year >= FIRST_YEAR && year <= LAST_YEAR;

export function checkDueDate({ day, month, extension = {} }: StoredDueDate = {}): true | string {
  if (!day || !month) return true;
  if (!isYearlyDate(day, month)) return 'Choose a day that this month has in every year.';

  const { year, until, href } = extension;
  if (!year && !until && !href) return true;
  if (!year || !until || !href)
    return "An extension needs its year, its new date and a link to the regulator's notice.";
  return (
    Date.parse(until) > Date.UTC(year, month - 1, day) ||
    `The extended date must come after ${day} ${MONTHS[month - 1]} ${year}.`
  );
}

/** An extension that reaches the same filing's next date is more often a slip than the truth. */
export function queryExtension(extended: StoredDueDate | undefined, all: unknown): true | string {
  const { label = 'A due date', day, month, period, extension } = extended ?? {};
  const { year, until } = extension ?? {};
  if (!day || !month || !isYearlyDate(day, month) || !isYear(year) || !isDay(until)) return true;

  const statutory = dayOf(year, month, day);
  const [next] = [extended, ...(Array.isArray(all) ? (all as (StoredDueDate | null)[]) : [])]
    .filter((other) => other?.label === label || other?.period === period)
    .flatMap((other) => {
      const { day, month } = other ?? {};
      if (!day || !month || !isYearlyDate(day, month)) return [];
      return [dayOf(year, month, day), dayOf(year + 1, month, day)];
    })
    .filter((date) => date > statutory)
    .sort();
  if (!next || until < next) return true;
  const how = until > next ? 'passes' : 'falls on';
  return `${label}: the extension from ${showDay(statutory)} to ${showDay(until)} ${how} the next statutory date, ${showDay(next)}. Check the year and the new date against the notice.`;
}

export const dueDate: SchemaTypeDefinition = defineType({
  name: 'dueDate',
  title: 'Due date',
  type: 'object',
  fields: [
    lineField({
      name: 'label',
      title: 'What is filed',
      description: 'Its name in the calendar, such as E-waste annual return.',
      required: true,
    }),
    defineField({
      name: 'day',
      title: 'Day',
      description: 'The date in the rule itself. Do not change it for an extension.',
      type: 'number',
      validation: (rule) => rule.required().integer().min(1).max(31),
    }),
    defineField({
      name: 'month',
      title: 'Month',
      description: 'It repeats every year.',
      type: 'number',
      options: { list: MONTHS.map((title, index) => ({ title, value: index + 1 })) },
      validation: (rule) => rule.required(),
    }),
    defineField({
      name: 'period',
      title: 'Period covered',
      description: 'The site works out the months for each year.',
      type: 'string',
      options: { list: optionsOf(PERIODS) },
    }),
    defineField({
      name: 'confirmed',
      title: 'The date is confirmed',
      description:
        "While this is off, the site marks it 'date to be confirmed' and counts no days to it.",
      type: 'boolean',
      initialValue: false,
    }),
    defineField({
      name: 'extension',
      title: 'Extension for one year',
      description:
        "Shown beside the statutory date, for that year alone. Link to the regulator's notice. Once it is published, the top of this rule offers to put it in the notice bar.",
      type: 'object',
      options: { collapsible: true, collapsed: true },
      fields: [
        defineField({
          name: 'year',
          title: 'Year of the date that was extended',
          description: 'For the return due on 30 June 2027, enter 2027.',
          type: 'number',
          validation: (rule) => rule.integer().min(FIRST_YEAR).max(LAST_YEAR),
        }),
        dateField({
          name: 'until',
          title: 'Extended to',
          description: 'The new last day.',
        }),
        hrefField,
      ],
    }),
  ],
  validation: (rule) => [
    rule.custom((stored) => checkDueDate(stored)),
    rule.custom((stored, { parent }) => queryExtension(stored, parent)).warning(),
  ],
  preview: {
    select: { label: 'label', day: 'day', month: 'month' },
    prepare: ({ label, day, month }: StoredDueDate) => ({
      title: label,
      subtitle: day && month ? `${day} ${MONTHS[month - 1]}` : undefined,
    }),
  },
});

import { defineField, defineType, type SchemaTypeDefinition } from '@sanity/types';
import { dateField, hrefField, lineField, optionsOf } from '../fields';
import { MONTHS } from '../../domain/time/days';
import { isYearlyDate, PERIODS } from '../../domain/compliance/obligations';

interface StoredDueDate {
  label?: string;
  day?: number;
  month?: number;
  extension?: { year?: number; until?: string; href?: string };
}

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
        "Shown beside the statutory date, for that year alone. Link to the regulator's notice.",
      type: 'object',
      options: { collapsible: true, collapsed: true },
      fields: [
        defineField({
          name: 'year',
          title: 'Year of the date that was extended',
          description: 'For the return due on 30 June 2027, enter 2027.',
          type: 'number',
          validation: (rule) => rule.integer().min(2000).max(2200),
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
  validation: (rule) => rule.custom((stored) => checkDueDate(stored)),
  preview: {
    select: { label: 'label', day: 'day', month: 'month' },
    prepare: ({ label, day, month }: StoredDueDate) => ({
      title: label,
      subtitle: day && month ? `${day} ${MONTHS[month - 1]}` : undefined,
    }),
  },
});

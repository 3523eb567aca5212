import { defineField, defineType, type SchemaTypeDefinition } from '@sanity/types';
import { confirmedField, lineField, orderRankField } from '../fields';

interface Shown {
  value?: number;
  suffix?: string;
  label?: string;
}

export const counter: SchemaTypeDefinition = defineType({
  name: 'counter',
  title: 'Counter',
  type: 'document',
  fields: [
    defineField({
      name: 'value',
      title: 'Figure',
      description: 'Digits only. The site adds the commas.',
      type: 'number',
      validation: (rule) => rule.required().min(0).max(999_999_999),
    }),
    lineField({
      name: 'suffix',
      title: 'After the figure',
      description: 'Such as + or %.',
      max: 8,
    }),
    lineField({
      name: 'label',
      title: 'Label',
      description: 'What is counted.',
      max: 60,
      required: true,
    }),
    confirmedField,
    orderRankField,
  ],
  preview: {
    select: { value: 'value', suffix: 'suffix', label: 'label' },
    prepare: ({ value, suffix, label }: Shown) => ({
      title: `${value ?? ''}${suffix ?? ''}`,
      subtitle: label,
    }),
  },
});

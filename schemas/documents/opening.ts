import { defineField, defineType, type SchemaTypeDefinition } from '@sanity/types';
import { lineField, paragraphField, sampleField, seoField, slugField } from '../fields';
import { EMPLOYMENT_TYPES } from '../../domain/careers';

export const opening: SchemaTypeDefinition = defineType({
  name: 'opening',
  title: 'Job opening',
  type: 'document',
  fields: [
    lineField({
      name: 'title',
      title: 'Job title',
      description: 'As an applicant would search for it.',
      required: true,
    }),
    slugField({ description: 'Its page is at /about/career/ followed by this.' }),
    paragraphField({
      name: 'summary',
      title: 'Summary',
      description: 'One or two sentences, shown in the list of openings.',
      max: 240,
      required: true,
    }),
    defineField({
      name: 'closingDate',
      title: 'Closing date',
      description:
        'Applications are taken until midnight on this day, Indian time. It then leaves the list by itself.',
      type: 'date',
      options: { dateFormat: 'D MMMM YYYY' },
      validation: (rule) => rule.required(),
    }),
    lineField({
      name: 'location',
      title: 'Place of work',
      description: 'The town or city.',
      max: 80,
    }),
    defineField({
      name: 'employmentType',
      title: 'Kind of post',
      description: 'Shown beside the place of work.',
      type: 'string',
      options: {
        list: Object.entries(EMPLOYMENT_TYPES).map(([value, title]) => ({ value, title })),
        layout: 'radio',
      },
      initialValue: 'FULL_TIME',
    }),
    lineField({
      name: 'experience',
      title: 'Experience',
      description: 'Such as: 2 to 5 years.',
      max: 60,
    }),
    defineField({
      name: 'description',
      title: 'About the job',
      description:
        'The work, and who would suit it. Do not ask for Aadhaar, PAN, a date of birth or a photograph.',
      type: 'richText',
    }),
    seoField,
    sampleField,
  ],
  orderings: [
    { name: 'closing', title: 'Closing date', by: [{ field: 'closingDate', direction: 'desc' }] },
  ],
  preview: {
    select: { title: 'title', closingDate: 'closingDate' },
    prepare: ({ title, closingDate }: Record<string, string | undefined>) => ({
      title,
      subtitle: closingDate ? `Last day: ${closingDate}` : 'No closing date',
    }),
  },
});

import { defineField, defineType, type SchemaTypeDefinition } from '@sanity/types';
import { ACTIONS } from '../../domain/schedule';
import { lineField } from '../fields';

/** Scripts write these. Staff make them with Schedule, beside Publish, and never see this form. */
export const scheduledChange: SchemaTypeDefinition = defineType({
  name: 'scheduledChange',
  title: 'Scheduled change',
  type: 'document',
  readOnly: true,
  __experimental_omnisearch_visibility: false,
  fields: [
    lineField({
      name: 'documentId',
      title: 'Document',
      description: 'Its id.',
      max: 128,
      required: true,
    }),
    defineField({
      name: 'action',
      title: 'Change',
      description: 'What happens to it.',
      type: 'string',
      options: { list: [...ACTIONS] },
      validation: (rule) => rule.required(),
    }),
    defineField({
      name: 'at',
      title: 'When',
      description: 'It happens within a minute of this.',
      type: 'datetime',
      validation: (rule) => rule.required(),
    }),
    defineField({
      name: 'failure',
      title: 'Why it did not happen',
      description: 'Written by the site.',
      type: 'object',
      fields: ['reason', 'at', 'asked'].map((name) =>
        defineField({ name, type: 'string', hidden: true }),
      ),
    }),
  ],
  preview: { select: { title: 'documentId', subtitle: 'action' } },
});

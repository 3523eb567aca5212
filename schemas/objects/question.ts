import { defineField, defineType, type SchemaTypeDefinition } from '@sanity/types';
import { lineField } from '../fields';

export const question: SchemaTypeDefinition = defineType({
  name: 'question',
  title: 'Question',
  type: 'object',
  fields: [
    lineField({
      name: 'question',
      title: 'Question',
      description: 'In the words that a client would use.',
      max: 200,
      required: true,
    }),
    defineField({
      name: 'answer',
      title: 'Answer',
      description: 'Shown when the visitor opens the question.',
      type: 'richText',
      validation: (rule) => rule.required(),
    }),
  ],
  preview: { select: { title: 'question' } },
});

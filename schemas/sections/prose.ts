import { defineField, type SchemaTypeDefinition } from '@sanity/types';
import { lineField } from '../fields';
import { defineSection } from './define-section';

export const prose: SchemaTypeDefinition = defineSection({
  name: 'prose',
  title: 'Text',
  description: 'Running text with headings, lists and links.',
  fields: [
    lineField({
      name: 'heading',
      title: 'Heading',
      description: 'Optional, shown beside the text.',
    }),
    defineField({
      name: 'body',
      title: 'Text',
      description: 'As long as you need.',
      type: 'richText',
      validation: (rule) => rule.required(),
    }),
  ],
});

import { defineType, type SchemaTypeDefinition } from '@sanity/types';
import { hrefField, lineField } from '../fields';

export const link: SchemaTypeDefinition = defineType({
  name: 'link',
  title: 'Link',
  type: 'object',
  fields: [
    lineField({ name: 'label', title: 'Words', description: 'What the visitor reads.', max: 80 }),
    hrefField,
  ],
  preview: { select: { title: 'label', subtitle: 'href' } },
});

import { defineField, defineType, type SchemaTypeDefinition } from '@sanity/types';
import { lineField, paragraphField } from '../fields';

export const point: SchemaTypeDefinition = defineType({
  name: 'point',
  title: 'Point',
  type: 'object',
  fields: [
    lineField({ name: 'title', title: 'Title', description: 'A few words.', required: true }),
    paragraphField({ name: 'text', title: 'Text', description: 'A sentence or two about it.' }),
    defineField({ name: 'icon', title: 'Icon', description: 'Shown beside it.', type: 'icon' }),
  ],
  preview: { select: { title: 'title', subtitle: 'text' } },
});

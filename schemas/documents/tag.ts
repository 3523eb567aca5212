import { defineType, type SchemaTypeDefinition } from '@sanity/types';
import { lineField, paragraphField, slugField } from '../fields';

export const tag: SchemaTypeDefinition = defineType({
  name: 'tag',
  title: 'Tag',
  type: 'document',
  fields: [
    lineField({
      name: 'title',
      title: 'Title',
      description: 'A subject that articles share, such as Consents.',
      max: 60,
      required: true,
    }),
    slugField({ description: 'Its articles are listed at /insights/tags/ followed by this.' }),
    paragraphField({
      name: 'subtitle',
      title: 'Introduction',
      description: 'Optional. Shown above its articles.',
      max: 240,
    }),
  ],
  preview: { select: { title: 'title', subtitle: 'subtitle' } },
});

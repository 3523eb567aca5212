import { defineType, type SchemaTypeDefinition } from '@sanity/types';
import { lineField } from '../fields';

export const film: SchemaTypeDefinition = defineType({
  name: 'film',
  title: 'Film',
  type: 'object',
  fields: [
    lineField({
      name: 'url',
      title: 'Address',
      description: "The film's address on YouTube or Vimeo.",
      max: 2000,
      required: true,
    }),
    lineField({ name: 'title', title: 'Title', description: 'What the film shows.' }),
  ],
  preview: { select: { title: 'title', subtitle: 'url' } },
});

import { defineField, defineType, type SchemaTypeDefinition } from '@sanity/types';
import { checkFilm, MAX_PASTED_LENGTH } from '../../domain/embeds';
import { lineField } from '../fields';

export const film: SchemaTypeDefinition = defineType({
  name: 'film',
  title: 'Film',
  type: 'object',
  fields: [
    defineField({
      name: 'url',
      title: 'Address',
      description: 'Open the film on YouTube or Vimeo, press Share, and paste the link here.',
      type: 'string',
      validation: (rule) => rule.required().max(MAX_PASTED_LENGTH).custom(checkFilm),
    }),
    lineField({ name: 'title', title: 'Title', description: 'What the film shows.' }),
    defineField({
      name: 'image',
      title: 'Still picture',
      description: 'Optional. Shown until the visitor presses Play.',
      type: 'picture',
    }),
  ],
  preview: { select: { title: 'title', subtitle: 'url', media: 'image' } },
});

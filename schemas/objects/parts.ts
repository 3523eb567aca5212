import { defineType, defineField, type SchemaTypeDefinition } from '@sanity/types';
import { ICON_NAMES } from '../../domain/icons';
import { destinationFields, lineField, linkPreview, paragraphField } from '../fields';

// The small parts that sections and documents are made of.

export const icon: SchemaTypeDefinition = defineType({
  name: 'icon',
  title: 'Icon',
  type: 'string',
  options: { list: [...ICON_NAMES] },
  // Sanity holds a value to the list only when the type has a validation of its own.
  validation: (rule) => rule,
});

export const link: SchemaTypeDefinition = defineType({
  name: 'link',
  title: 'Link',
  type: 'object',
  fields: [
    lineField({ name: 'label', title: 'Words', description: 'What the visitor reads.', max: 80 }),
    ...destinationFields,
  ],
  preview: linkPreview,
});

export const picture: SchemaTypeDefinition = defineType({
  name: 'picture',
  title: 'Picture',
  type: 'image',
  options: { hotspot: true },
  fields: [
    defineField({
      name: 'alt',
      title: 'What the picture shows',
      description: 'One sentence, read aloud to visitors who cannot see it.',
      type: 'string',
      validation: (rule) =>
        rule.max(200).custom((alt, { parent }) => {
          const hasImage = typeof parent === 'object' && parent !== null && 'asset' in parent;
          return !hasImage || Boolean(alt?.trim()) || 'Say what the picture shows.';
        }),
    }),
    {
      ...lineField({
        name: 'caption',
        title: 'Caption',
        description: 'Optional. Shown under the picture.',
        max: 200,
      }),
      // Only a picture that stands in a text or a list by itself has room for one.
      hidden: ({ parent }) => !(parent as { _key?: string } | undefined)?._key,
    },
  ],
});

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

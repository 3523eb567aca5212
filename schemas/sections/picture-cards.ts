import { defineArrayMember, defineField, type SchemaTypeDefinition } from '@sanity/types';
import {
  destinationFields,
  eyebrowField,
  headingField,
  introField,
  lineField,
  paragraphField,
  sampleField,
} from '../fields';
import { defineSection } from './define-section';

export const pictureCards: SchemaTypeDefinition = defineSection({
  name: 'pictureCards',
  title: 'Cards with pictures',
  description: 'A row of cards, for awards, news or links to other pages.',
  fields: [
    eyebrowField,
    headingField,
    introField,
    defineField({
      name: 'cards',
      title: 'Cards',
      description: 'Three to a row on a desktop.',
      type: 'array',
      of: [
        defineArrayMember({
          name: 'card',
          title: 'Card',
          type: 'object',
          fields: [
            lineField({
              name: 'title',
              title: 'Title',
              description: 'A few words.',
              required: true,
            }),
            paragraphField({
              name: 'subtitle',
              title: 'Text',
              description: 'A sentence under the title.',
            }),
            defineField({
              name: 'image',
              title: 'Picture',
              description: 'Shown above the title.',
              type: 'picture',
            }),
            ...destinationFields,
            sampleField,
          ],
          preview: { select: { title: 'title', subtitle: 'subtitle', media: 'image' } },
        }),
      ],
      validation: (rule) => rule.max(24),
    }),
  ],
});

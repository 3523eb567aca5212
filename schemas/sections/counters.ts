import { defineField, type SchemaTypeDefinition } from '@sanity/types';
import { buttonField, eyebrowField, introField, lineField } from '../fields';
import { defineSection } from './define-section';

export const counters: SchemaTypeDefinition = defineSection({
  name: 'counters',
  title: 'Counters',
  description: 'The published counters on dark green, with an optional feature beneath them.',
  fields: [
    eyebrowField,
    lineField({
      name: 'heading',
      title: 'Heading',
      description: 'Opens the feature under the figures. Leave it empty to show the figures alone.',
    }),
    introField,
    buttonField,
    defineField({
      name: 'image',
      title: 'Picture',
      description: 'Shown beside the feature.',
      type: 'picture',
    }),
  ],
});

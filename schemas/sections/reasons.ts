import type { SchemaTypeDefinition } from '@sanity/types';
import { eyebrowField, headingField, introField, listField } from '../fields';
import { defineSection } from './define-section';

export const reasons: SchemaTypeDefinition = defineSection({
  name: 'reasons',
  title: 'Points in ruled boxes',
  description: "Short points with icons, as in 'Why Choose us'.",
  fields: [
    eyebrowField,
    headingField,
    introField,
    listField({
      name: 'points',
      title: 'Points',
      description: 'An even number fills the rows.',
      of: ['point'],
      max: 12,
    }),
  ],
});

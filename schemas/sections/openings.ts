import type { SchemaTypeDefinition } from '@sanity/types';
import { eyebrowField, headingField, introField, paragraphField } from '../fields';
import { defineSection } from './define-section';

export const openings: SchemaTypeDefinition = defineSection({
  name: 'openings',
  title: 'Job openings',
  description: 'Every published opening whose closing date has not passed.',
  fields: [
    eyebrowField,
    headingField,
    introField,
    paragraphField({
      name: 'emptyText',
      title: 'When there are none',
      description: 'Shown in place of the list.',
    }),
  ],
});

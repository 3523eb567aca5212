import type { SchemaTypeDefinition } from '@sanity/types';
import { buttonField, callLabelField, eyebrowField, headingField, servicesField } from '../fields';
import { defineSection } from './define-section';

export const serviceCards: SchemaTypeDefinition = defineSection({
  name: 'serviceCards',
  title: 'Featured services',
  description: "Chosen services as cards, each with 'Connect Now'.",
  fields: [
    eyebrowField,
    headingField,
    servicesField({
      name: 'services',
      title: 'Services',
      description: 'Three or six fill the rows evenly.',
      max: 12,
    }),
    callLabelField,
    buttonField,
  ],
});

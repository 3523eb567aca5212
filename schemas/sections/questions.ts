import type { SchemaTypeDefinition } from '@sanity/types';
import { eyebrowField, headingField, listField } from '../fields';
import { defineSection } from './define-section';

export const questions: SchemaTypeDefinition = defineSection({
  name: 'questions',
  title: 'Questions and answers',
  description: 'Questions that open to show their answers.',
  fields: [
    eyebrowField,
    headingField,
    listField({
      name: 'questions',
      title: 'Questions',
      description: 'The most asked first.',
      of: ['question'],
      max: 30,
    }),
  ],
});

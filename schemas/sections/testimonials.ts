import type { SchemaTypeDefinition } from '@sanity/types';
import { eyebrowField, lineField } from '../fields';
import { defineSection } from './define-section';

export const testimonials: SchemaTypeDefinition = defineSection({
  name: 'testimonials',
  title: 'Testimonials',
  description: 'Every published testimonial, three at a time.',
  fields: [
    eyebrowField,
    lineField({
      name: 'heading',
      title: 'Heading',
      description: 'Write {brand} where the brand from Settings should stand.',
      required: true,
    }),
  ],
});

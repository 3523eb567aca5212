import type { SchemaTypeDefinition } from '@sanity/types';
import { eyebrowField, headingField, introField, lineField } from '../fields';
import { defineSection } from './define-section';

export const latestArticles: SchemaTypeDefinition = defineSection({
  name: 'latestArticles',
  title: 'Latest articles',
  description: 'The three newest articles. It is hidden while Insights is switched off.',
  fields: [
    eyebrowField,
    headingField,
    introField,
    lineField({
      name: 'allLabel',
      title: 'Link to all articles',
      description: 'The words on it. Leave it empty for none.',
      max: 40,
    }),
  ],
});

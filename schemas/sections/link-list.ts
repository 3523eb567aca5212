import type { SchemaTypeDefinition } from '@sanity/types';
import { callLabelField, headingField, introField, listField } from '../fields';
import { defineSection } from './define-section';

export const linkList: SchemaTypeDefinition = defineSection({
  name: 'linkList',
  title: 'Link page',
  description: 'The logo and a column of large links, to link to from social profiles.',
  fields: [
    headingField,
    introField,
    callLabelField,
    listField({
      name: 'links',
      title: 'Links',
      description: 'Each becomes a wide button.',
      of: ['link'],
      max: 20,
    }),
  ],
});

import { defineField, type SchemaTypeDefinition } from '@sanity/types';
import { buttonField, headingField } from '../fields';
import { defineSection } from './define-section';

export const banner: SchemaTypeDefinition = defineSection({
  name: 'banner',
  title: 'Banner',
  description: 'One large sentence over a wide picture.',
  fields: [
    headingField,
    buttonField,
    defineField({
      name: 'image',
      title: 'Picture',
      description: 'A wide one. It is darkened under the words.',
      type: 'picture',
    }),
  ],
});

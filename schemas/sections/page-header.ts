import { defineField, type SchemaTypeDefinition } from '@sanity/types';
import { buttonField, eyebrowField, headingField, introField } from '../fields';
import { defineSection } from './define-section';

export const pageHeader: SchemaTypeDefinition = defineSection({
  name: 'pageHeader',
  title: 'Page opening',
  description: 'The dark green band at the top of a page.',
  fields: [
    eyebrowField,
    headingField,
    introField,
    buttonField,
    defineField({
      name: 'image',
      title: 'Picture',
      description: 'Optional, shown beside the heading.',
      type: 'picture',
    }),
  ],
});

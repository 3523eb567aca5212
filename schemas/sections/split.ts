import { defineField, type SchemaTypeDefinition } from '@sanity/types';
import { buttonField, eyebrowField, headingField, listField } from '../fields';
import { defineSection } from './define-section';

export const split: SchemaTypeDefinition = defineSection({
  name: 'split',
  title: 'Text beside a picture',
  description: 'A heading, text and a button on one side, and a picture on the other.',
  fields: [
    eyebrowField,
    headingField,
    defineField({
      name: 'body',
      title: 'Text',
      description: 'A paragraph or two.',
      type: 'richText',
    }),
    listField({
      name: 'points',
      title: 'Points',
      description: 'Optional, listed under the text.',
      of: ['point'],
      max: 6,
    }),
    buttonField,
    defineField({
      name: 'image',
      title: 'Picture',
      description: 'Shown beside the text.',
      type: 'picture',
    }),
    defineField({
      name: 'pictureFirst',
      title: 'Picture on the left',
      description: 'Swap sides, so that two such sections on a page do not look alike.',
      type: 'boolean',
      initialValue: false,
    }),
  ],
});

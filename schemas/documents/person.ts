import { defineField, defineType, type SchemaTypeDefinition } from '@sanity/types';
import { lineField, orderRankField, paragraphField, sampleField } from '../fields';

export const person: SchemaTypeDefinition = defineType({
  name: 'person',
  title: 'Person',
  type: 'document',
  fields: [
    lineField({ name: 'name', title: 'Name', description: 'As they write it.', required: true }),
    lineField({ name: 'role', title: 'Role', description: 'Such as Head of laboratory.' }),
    defineField({
      name: 'image',
      title: 'Portrait',
      description:
        'Press the crop button and put the circle on the face. It is always kept in view.',
      type: 'picture',
    }),
    paragraphField({
      name: 'text',
      title: 'About them',
      description: 'A sentence or two: qualifications, and the work that they do.',
    }),
    sampleField,
    orderRankField,
  ],
  preview: { select: { title: 'name', subtitle: 'role', media: 'image' } },
});

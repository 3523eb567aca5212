import { defineType, type SchemaTypeDefinition } from '@sanity/types';
import { lineField, orderRankField, paragraphField } from '../fields';

export const serviceGroup: SchemaTypeDefinition = defineType({
  name: 'serviceGroup',
  title: 'Service group',
  type: 'document',
  fields: [
    lineField({
      name: 'title',
      title: 'Title',
      description: 'Heads a column of the Services menu.',
      max: 60,
      required: true,
    }),
    paragraphField({
      name: 'text',
      title: 'Introduction',
      description: 'A sentence beside the group on the Services page.',
    }),
    orderRankField,
  ],
  preview: { select: { title: 'title', subtitle: 'text' } },
});

import { defineField, defineType, type SchemaTypeDefinition } from '@sanity/types';
import { lineField } from '../fields';

export const scheduledChange: SchemaTypeDefinition = defineType({
  name: 'scheduledChange',
  title: 'Scheduled change',
  type: 'document',
  fields: [
    lineField({ name: 'documentId', title: 'Document', description: 'Its id.', required: true }),
    defineField({
      name: 'action',
      title: 'Change',
      description: 'What happens to it.',
      type: 'string',
      options: { list: ['publish', 'unpublish'] },
    }),
    defineField({ name: 'at', title: 'When', description: 'In India.', type: 'datetime' }),
  ],
});

import { defineArrayMember, defineField, type FieldDefinition } from '@sanity/types';
import { destinationFields, lineField, linkPreview } from '../fields';

export const shortcutsField: FieldDefinition = defineField({
  name: 'shortcuts',
  title: 'Shortcuts',
  description:
    'A slim row of links under the slides. One is hidden while its page is unpublished or switched off.',
  type: 'array',
  of: [
    defineArrayMember({
      name: 'shortcut',
      title: 'Shortcut',
      type: 'object',
      fields: [
        lineField({
          name: 'label',
          title: 'Title',
          description: 'A few words.',
          required: true,
        }),
        lineField({
          name: 'text',
          title: 'Text',
          description: 'A short line under the title.',
        }),
        defineField({
          name: 'icon',
          title: 'Icon',
          description: 'Shown beside it.',
          type: 'icon',
        }),
        ...destinationFields,
      ],
      preview: linkPreview,
    }),
  ],
  validation: (rule) => rule.max(4),
});

import { defineArrayMember, defineType, type SchemaTypeDefinition } from '@sanity/types';
import { hrefField } from '../fields';

export const richText: SchemaTypeDefinition = defineType({
  name: 'richText',
  title: 'Text',
  type: 'array',
  of: [
    defineArrayMember({
      type: 'block',
      styles: [
        { title: 'Paragraph', value: 'normal' },
        { title: 'Heading', value: 'h2' },
        { title: 'Subheading', value: 'h3' },
        { title: 'Quotation', value: 'blockquote' },
      ],
      marks: {
        decorators: [
          { title: 'Bold', value: 'strong' },
          { title: 'Italic', value: 'em' },
        ],
        annotations: [{ name: 'link', title: 'Link', type: 'object', fields: [hrefField] }],
      },
    }),
    defineArrayMember({ type: 'picture' }),
  ],
});

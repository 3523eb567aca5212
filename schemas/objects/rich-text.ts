import {
  defineArrayMember,
  defineField,
  defineType,
  type SchemaTypeDefinition,
} from '@sanity/types';
import { TABLE_LIMITS } from '../../domain/rich-text';
import { destinationFields, lineField } from '../fields';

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
        { title: 'Call-out', value: 'callout' },
        { title: 'Warning', value: 'warning' },
      ],
      marks: {
        decorators: [
          { title: 'Bold', value: 'strong' },
          { title: 'Italic', value: 'em' },
          { title: 'Subscript', value: 'sub' },
          { title: 'Superscript', value: 'sup' },
        ],
        annotations: [{ name: 'link', title: 'Link', type: 'object', fields: destinationFields }],
      },
    }),
    defineArrayMember({ type: 'picture' }),
    defineArrayMember({ type: 'table' }),
    defineArrayMember({ type: 'film' }),
  ],
});

// A table is stored as @sanity/table stores one, and edited with that plugin's grid.

export const tableRow: SchemaTypeDefinition = defineType({
  name: 'tableRow',
  title: 'Row',
  type: 'object',
  fields: [
    defineField({
      name: 'cells',
      title: 'Cells',
      description: 'From left to right.',
      type: 'array',
      of: [defineArrayMember({ type: 'string' })],
      validation: (rule) =>
        rule
          .max(TABLE_LIMITS.columns)
          .error(`A table can have up to ${TABLE_LIMITS.columns} columns.`),
    }),
  ],
});

export const table: SchemaTypeDefinition = defineType({
  name: 'table',
  title: 'Table',
  type: 'object',
  fields: [
    lineField({
      name: 'caption',
      title: 'Caption',
      description: 'What the table holds. Shown above it, and read aloud first.',
      max: 200,
    }),
    defineField({
      name: 'headerRow',
      title: 'The first row holds the headings',
      description: 'Turn it off for a table that starts straight away.',
      type: 'boolean',
      initialValue: true,
    }),
    defineField({
      name: 'rows',
      title: 'Rows',
      description: 'From top to bottom.',
      type: 'array',
      of: [defineArrayMember({ type: 'tableRow' })],
      validation: (rule) =>
        rule.max(TABLE_LIMITS.rows).error(`A table can have up to ${TABLE_LIMITS.rows} rows.`),
    }),
  ],
  preview: { select: { title: 'caption', rows: 'rows' } },
});

import {
  defineArrayMember,
  defineField,
  defineType,
  type SchemaTypeDefinition,
} from '@sanity/types';

export const synonyms: SchemaTypeDefinition = defineType({
  name: 'synonyms',
  title: 'Search synonyms',
  type: 'document',
  fields: [
    defineField({
      name: 'groups',
      title: 'Words that mean the same',
      description: 'A search for any word or phrase in a group also finds the others.',
      type: 'array',
      of: [
        defineArrayMember({
          name: 'synonymGroup',
          title: 'Group',
          type: 'object',
          fields: [
            defineField({
              name: 'terms',
              title: 'Words and phrases',
              description: 'Such as CTO and Consent to Operate. Press Enter after each.',
              type: 'array',
              of: [defineArrayMember({ type: 'string', validation: (rule) => rule.max(80) })],
              options: { layout: 'tags' },
              validation: (rule) => rule.required().min(2).max(12),
            }),
          ],
          preview: {
            select: { terms: 'terms' },
            prepare: ({ terms }: { terms?: string[] }) => ({ title: terms?.join(' = ') }),
          },
        }),
      ],
      validation: (rule) => rule.max(300),
    }),
  ],
  preview: { prepare: () => ({ title: 'Search synonyms' }) },
});

import {
  defineArrayMember,
  defineField,
  defineType,
  type FieldDefinition,
  type SchemaTypeDefinition,
} from '@sanity/types';
import { SEARCHED_TYPES } from '../../domain/addresses/addresses';

function termsField(example: string, min: number): FieldDefinition {
  return defineField({
    name: 'terms',
    title: 'Words and phrases',
    description: `Such as ${example}. Press Enter after each.`,
    type: 'array',
    of: [defineArrayMember({ type: 'string', validation: (rule) => rule.max(80) })],
    options: { layout: 'tags' },
    validation: (rule) => rule.required().min(min).max(12),
  });
}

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
          fields: [termsField('CTO and Consent to Operate', 2)],
          preview: {
            select: { terms: 'terms' },
            prepare: ({ terms }: { terms?: string[] }) => ({ title: terms?.join(' = ') }),
          },
        }),
      ],
      validation: (rule) => rule.max(300),
    }),
    defineField({
      name: 'leads',
      title: 'Words that lead to a page',
      description:
        'For what visitors ask in words that the page does not use. Add only what the page can help with.',
      type: 'array',
      of: [
        defineArrayMember({
          name: 'searchLead',
          title: 'Words and their pages',
          type: 'object',
          fields: [
            termsField('show-cause notice', 1),
            defineField({
              name: 'pages',
              title: 'Pages',
              description: 'Search finds these by the words, as if they were in their titles.',
              type: 'array',
              of: [
                defineArrayMember({
                  type: 'reference',
                  to: SEARCHED_TYPES.map((type) => ({ type })),
                  weak: true,
                  options: { disableNew: true },
                }),
              ],
              validation: (rule) => rule.required().unique().min(1).max(4),
            }),
          ],
          preview: {
            select: { terms: 'terms', page: 'pages.0.title' },
            prepare: ({ terms, page }: { terms?: string[]; page?: string }) => ({
              title: terms?.join(', '),
              subtitle: page,
            }),
          },
        }),
      ],
      validation: (rule) => rule.max(300),
    }),
  ],
  preview: { prepare: () => ({ title: 'Search synonyms' }) },
});

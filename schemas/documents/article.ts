import { defineField, defineType, type SchemaTypeDefinition } from '@sanity/types';
import {
  confirmedField,
  dateField,
  lineField,
  listField,
  paragraphField,
  seoField,
  servicesField,
  slugField,
} from '../fields';

export const article: SchemaTypeDefinition = defineType({
  name: 'article',
  title: 'Article',
  type: 'document',
  fields: [
    lineField({
      name: 'title',
      title: 'Title',
      description: 'Say what the reader will learn.',
      required: true,
    }),
    slugField({ description: 'Its page is at /insights/ followed by this.' }),
    paragraphField({
      name: 'subtitle',
      title: 'Summary',
      description: 'Shown on its card, under its title and in the feed.',
      max: 240,
      required: true,
    }),
    dateField({
      name: 'publishedOn',
      title: 'Date',
      description: 'Shown with the article. The newest comes first.',
      required: true,
    }),
    lineField({ name: 'author', title: 'Author', description: 'Optional. Shown beside the date.' }),
    defineField({
      name: 'image',
      title: 'Picture',
      description: 'Shown on its card and above the text.',
      type: 'picture',
    }),
    defineField({
      name: 'body',
      title: 'Text',
      description: 'The article itself.',
      type: 'richText',
      validation: (rule) => rule.required(),
    }),
    listField({
      name: 'sources',
      title: 'Sources',
      description: "The regulators' own pages that it rests on.",
      of: ['link'],
      max: 20,
    }),
    servicesField({
      name: 'services',
      title: 'Related services',
      description: 'Offered beside the text.',
      max: 4,
    }),
    seoField,
    confirmedField,
  ],
  orderings: [
    { name: 'newest', title: 'Newest first', by: [{ field: 'publishedOn', direction: 'desc' }] },
  ],
  preview: { select: { title: 'title', subtitle: 'publishedOn', media: 'image' } },
});

import {
  defineArrayMember,
  defineField,
  defineType,
  type SchemaTypeDefinition,
} from '@sanity/types';
import { showStoredDay } from '../../domain/time/days';
import {
  checkPublished,
  confirmedField,
  dateField,
  lineField,
  listField,
  paragraphField,
  seoField,
  servicesField,
  slugField,
} from '../fields';
import { languageField } from '../objects/seo';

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
      description:
        'Shown with the article. The newest comes first. To hold it back until then, press Schedule.',
      required: true,
    }),
    defineField({
      name: 'person',
      title: 'Author',
      description: 'Optional. One of your People, shown with their portrait under the text.',
      type: 'reference',
      to: [{ type: 'person' }],
      weak: true,
    }),
    {
      ...lineField({
        name: 'author',
        title: "Or a guest author's name",
        description: 'Shown beside the date when no author is chosen above.',
      }),
      hidden: ({ document, value }) => !value && Boolean(document?.person),
    },
    defineField({
      name: 'tags',
      title: 'Tags',
      description: 'Its subjects. Each tag has a page that lists its articles.',
      type: 'array',
      of: [
        defineArrayMember({
          type: 'reference',
          to: [{ type: 'tag' }],
          weak: true,
          validation: (rule) => rule.custom(checkPublished).warning(),
        }),
      ],
      validation: (rule) => rule.unique().max(20),
    }),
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
    languageField,
    seoField,
    confirmedField,
  ],
  orderings: [
    { name: 'newest', title: 'Newest first', by: [{ field: 'publishedOn', direction: 'desc' }] },
  ],
  preview: {
    select: { title: 'title', day: 'publishedOn', media: 'image' },
    prepare: ({ title, day, media }: Record<string, string | undefined>) => ({
      title,
      subtitle: showStoredDay(day) ?? undefined,
      media,
    }),
  },
});

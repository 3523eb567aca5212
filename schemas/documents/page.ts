import { defineField, defineType, type SchemaTypeDefinition } from '@sanity/types';
import { confirmedField, lineField, sampleField, seoField, slugOptions } from '../fields';
import { checkPageSlug, fixedSlug, HOME_PAGE_ID, pagePath } from '../../domain/addresses/paths';
import { languageField } from '../objects/seo';
import { sectionsField } from '../sections';

export const page: SchemaTypeDefinition = defineType({
  name: 'page',
  title: 'Page',
  type: 'document',
  fields: [
    lineField({
      name: 'title',
      title: 'Title',
      description: 'Names the page on the browser tab and in search results.',
      required: true,
    }),
    defineField({
      name: 'slug',
      title: 'Address',
      description:
        "What follows the site's name, such as about/team. If you change it, the old address leads to the new one.",
      type: 'slug',
      options: slugOptions,
      readOnly: ({ document }) => fixedSlug(document?._id) !== undefined,
      validation: (rule) =>
        rule
          .required()
          .custom((slug, { document }) => checkPageSlug(slug?.current, document?._id ?? '')),
    }),
    sectionsField({
      title: 'Sections',
      description: 'The page from top to bottom. Drag to reorder.',
      max: 40,
    }),
    languageField,
    defineField({
      name: 'hideMenus',
      title: 'Hide the menus',
      description:
        'For a page that an advertisement leads to. The logo and the contact details stay.',
      type: 'boolean',
    }),
    defineField({
      name: 'standalone',
      title: 'Hide the header and footer',
      description: 'For a page that stands by itself, like the link page. The logo goes too.',
      type: 'boolean',
      initialValue: false,
    }),
    seoField,
    sampleField,
    confirmedField,
  ],
  preview: {
    select: { title: 'title', slug: 'slug.current' },
    prepare: ({ title, slug }: Record<string, string | undefined>) => ({
      title: slug === fixedSlug(HOME_PAGE_ID) ? 'Home page' : title,
      subtitle: slug && pagePath(slug),
    }),
  },
});

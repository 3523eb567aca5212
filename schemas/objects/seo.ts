import {
  defineField,
  defineType,
  type FieldDefinition,
  type SchemaTypeDefinition,
} from '@sanity/types';
import { LANGUAGES } from '../../domain/languages';
import { lineField, optionsOf, paragraphField } from '../fields';

/** For any type whose loader passes it to `describePage`. */
export const languageField: FieldDefinition = defineField({
  name: 'lang',
  title: 'Language',
  description: 'What it is written in, for screen readers and search engines. Empty is English.',
  type: 'string',
  options: { list: optionsOf(LANGUAGES) },
});

export const seo: SchemaTypeDefinition = defineType({
  name: 'seo',
  title: 'Search engines and sharing',
  type: 'object',
  options: { collapsible: true, collapsed: true },
  fields: [
    lineField({
      name: 'title',
      title: 'Title',
      description: 'Shown in search results and on the browser tab. The brand is added for you.',
      max: 70,
    }),
    paragraphField({
      name: 'description',
      title: 'Description',
      description: 'The two lines under the title in search results.',
      max: 200,
    }),
    defineField({
      name: 'image',
      title: 'Share picture',
      description: 'Shown on WhatsApp and LinkedIn. Left empty, one is drawn from the title.',
      type: 'picture',
    }),
    defineField({
      name: 'noIndex',
      title: 'Keep out of search engines',
      description:
        'Google and Bing are asked not to list it, and it leaves the sitemap. Anyone with its address can still open it.',
      type: 'boolean',
    }),
  ],
});

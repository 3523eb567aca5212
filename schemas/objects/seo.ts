import { defineField, defineType, type SchemaTypeDefinition } from '@sanity/types';
import { lineField, paragraphField } from '../fields';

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
  ],
});

import { defineField, defineType, type SchemaTypeDefinition } from '@sanity/types';

export const picture: SchemaTypeDefinition = defineType({
  name: 'picture',
  title: 'Picture',
  type: 'image',
  options: { hotspot: true },
  fields: [
    defineField({
      name: 'alt',
      title: 'What the picture shows',
      description: 'One sentence, read aloud to visitors who cannot see it.',
      type: 'string',
      validation: (rule) =>
        rule.max(200).custom((alt, { parent }) => {
          const hasImage = typeof parent === 'object' && parent !== null && 'asset' in parent;
          return !hasImage || Boolean(alt?.trim()) || 'Say what the picture shows.';
        }),
    }),
  ],
});

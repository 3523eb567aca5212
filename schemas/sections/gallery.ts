import { defineArrayMember, defineField, type SchemaTypeDefinition } from '@sanity/types';
import { eyebrowField, headingField, introField, lineField, sampleField } from '../fields';
import { defineSection } from './define-section';

export const gallery: SchemaTypeDefinition = defineSection({
  name: 'gallery',
  title: 'Gallery',
  description: 'Photographs in rows, on dark green. A visitor can open each at full size.',
  fields: [
    eyebrowField,
    headingField,
    introField,
    defineField({
      name: 'photographs',
      title: 'Photographs',
      description: 'Drop several files here at once. Each keeps its own shape.',
      type: 'array',
      of: [
        defineArrayMember({
          name: 'photograph',
          title: 'Photograph',
          type: 'image',
          options: { hotspot: true },
          fields: [
            lineField({
              name: 'alt',
              title: 'What the picture shows',
              description: 'One sentence, read aloud to visitors who cannot see it.',
              max: 200,
              required: true,
            }),
            lineField({
              name: 'title',
              title: 'Caption',
              description: 'Optional, shown under it.',
              max: 200,
            }),
            sampleField,
          ],
          preview: { select: { title: 'alt', subtitle: 'title', media: 'asset' } },
          validation: (rule) => rule.assetRequired(),
        }),
      ],
      validation: (rule) => rule.max(60),
    }),
  ],
});

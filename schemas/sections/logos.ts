import { defineArrayMember, defineField, type SchemaTypeDefinition } from '@sanity/types';
import { destinationFields, eyebrowField, headingField, lineField, sampleField } from '../fields';
import { defineSection } from './define-section';

export const logos: SchemaTypeDefinition = defineSection({
  name: 'logos',
  title: 'Logos',
  description: 'A strip of the logos of clients or partners, each shown whole.',
  fields: [
    eyebrowField,
    headingField,
    defineField({
      name: 'logos',
      title: 'Logos',
      description: 'Drop several files here at once. Each is shown on white. Ask its owner first.',
      type: 'array',
      of: [
        defineArrayMember({
          name: 'logo',
          title: 'Logo',
          type: 'image',
          fields: [
            lineField({
              name: 'title',
              title: 'Whose it is',
              description: 'Read aloud to visitors who cannot see it.',
              required: true,
            }),
            ...destinationFields,
            sampleField,
          ],
          preview: { select: { title: 'title', media: 'asset' } },
          validation: (rule) => rule.assetRequired(),
        }),
      ],
      validation: (rule) => rule.max(60),
    }),
  ],
});

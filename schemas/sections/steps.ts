import { defineArrayMember, defineField, type SchemaTypeDefinition } from '@sanity/types';
import { buttonField, eyebrowField, headingField, lineField, paragraphField } from '../fields';
import { defineSection } from './define-section';

export const steps: SchemaTypeDefinition = defineSection({
  name: 'steps',
  title: 'Numbered steps',
  description: "Steps along a path, as in 'How we work'.",
  fields: [
    eyebrowField,
    headingField,
    defineField({
      name: 'steps',
      title: 'Steps',
      description: 'They are numbered for you, in this order.',
      type: 'array',
      of: [
        defineArrayMember({
          name: 'step',
          title: 'Step',
          type: 'object',
          fields: [
            lineField({
              name: 'title',
              title: 'Title',
              description: 'A few words.',
              required: true,
            }),
            paragraphField({
              name: 'text',
              title: 'Text',
              description: 'What happens in this step.',
            }),
            buttonField,
          ],
          preview: { select: { title: 'title', subtitle: 'text' } },
        }),
      ],
      validation: (rule) => rule.max(8),
    }),
  ],
});

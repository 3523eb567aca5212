import {
  defineArrayMember,
  defineField,
  defineType,
  type SchemaTypeDefinition,
} from '@sanity/types';
import {
  lineField,
  orderRankField,
  paragraphField,
  sampleField,
  seoField,
  servicesField,
  slugField,
} from '../fields';

export const project: SchemaTypeDefinition = defineType({
  name: 'project',
  title: 'Project',
  type: 'document',
  fields: [
    lineField({
      name: 'title',
      title: 'Title',
      description: 'What was done, and for what kind of client.',
      required: true,
    }),
    slugField({ description: 'Its page is at /projects/ followed by this.' }),
    paragraphField({
      name: 'subtitle',
      title: 'Summary',
      description: 'Shown on its card and under its title.',
      max: 240,
      required: true,
    }),
    lineField({
      name: 'sector',
      title: 'Sector',
      description: 'Such as Textiles. Name a client only with their permission.',
      max: 60,
    }),
    defineField({
      name: 'image',
      title: 'Picture',
      description: 'Shown on its card and above the text.',
      type: 'picture',
    }),
    defineField({
      name: 'figures',
      title: 'Key figures',
      description: 'Three fill the row.',
      type: 'array',
      of: [
        defineArrayMember({
          name: 'keyFigure',
          title: 'Figure',
          type: 'object',
          fields: [
            lineField({
              name: 'value',
              title: 'Figure',
              description: 'With its unit, such as 250 KLD.',
              max: 24,
              required: true,
            }),
            lineField({
              name: 'label',
              title: 'What it measures',
              description: 'A few words.',
              max: 60,
              required: true,
            }),
          ],
          preview: { select: { title: 'value', subtitle: 'label' } },
        }),
      ],
      validation: (rule) => rule.max(4),
    }),
    defineField({
      name: 'body',
      title: 'Text',
      description: 'The problem, what we did and the result.',
      type: 'richText',
    }),
    servicesField({
      name: 'services',
      title: 'Services used',
      description: 'Offered beside the text.',
      max: 6,
    }),
    seoField,
    sampleField,
    orderRankField,
  ],
  preview: { select: { title: 'title', subtitle: 'sector', media: 'image' } },
});

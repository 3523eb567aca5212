import { defineType, type SchemaTypeDefinition } from '@sanity/types';
import { lineField, orderRankField, paragraphField, sampleField } from '../fields';

export const testimonial: SchemaTypeDefinition = defineType({
  name: 'testimonial',
  title: 'Testimonial',
  type: 'document',
  fields: [
    lineField({
      name: 'subject',
      title: 'Subject line',
      description: 'The gist, in a few words.',
      required: true,
    }),
    paragraphField({
      name: 'text',
      title: 'Quotation',
      description: "The client's own words, without quotation marks.",
      max: 800,
      required: true,
    }),
    lineField({
      name: 'author',
      title: 'Who said it',
      description: 'Their name, with their permission.',
      required: true,
    }),
    lineField({
      name: 'designation',
      title: 'Role or industry',
      description: 'Such as Plant head, pharmaceuticals.',
    }),
    sampleField,
    orderRankField,
  ],
  preview: { select: { title: 'subject', subtitle: 'author' } },
});

import { defineType, type SchemaTypeDefinition } from '@sanity/types';
import { dateField, lineField, orderRankField, sampleField } from '../fields';

export const accreditation: SchemaTypeDefinition = defineType({
  name: 'accreditation',
  title: 'Accreditation',
  type: 'document',
  fields: [
    lineField({ name: 'title', title: 'Title', description: 'What it is for.', required: true }),
    lineField({ name: 'number', title: 'Number', description: 'As on the certificate.', max: 60 }),
    dateField({ name: 'validUntil', title: 'Valid until', description: 'Its last day.' }),
    sampleField,
    orderRankField,
  ],
  preview: { select: { title: 'title', subtitle: 'number' } },
});

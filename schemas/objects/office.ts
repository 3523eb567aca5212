import { defineType, type SchemaTypeDefinition } from '@sanity/types';
import { lineField, paragraphField, sampleField } from '../fields';

export const office: SchemaTypeDefinition = defineType({
  name: 'office',
  title: 'Office',
  type: 'object',
  fields: [
    lineField({ name: 'title', title: 'Name', description: 'Such as Pune.', required: true }),
    paragraphField({ name: 'address', title: 'Postal address', description: 'Line by line.' }),
    lineField({ name: 'phone', title: 'Phone', description: 'With the country code.', max: 40 }),
    lineField({ name: 'hours', title: 'Hours', description: 'Such as Mon–Sat, 9:30 am to 6 pm.' }),
    lineField({ name: 'href', title: 'Map link', description: 'From a map’s Share.', max: 2000 }),
    sampleField,
  ],
  preview: { select: { title: 'title', subtitle: 'address' } },
});

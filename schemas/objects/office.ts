import { defineField, defineType, type SchemaTypeDefinition } from '@sanity/types';
import { checkHref } from '../../domain/addresses/links';
import { lineField, paragraphField, sampleField } from '../fields';

export const office: SchemaTypeDefinition = defineType({
  name: 'office',
  title: 'Office',
  type: 'object',
  fields: [
    lineField({ name: 'title', title: 'Name', description: 'Such as Pune.', required: true }),
    paragraphField({
      name: 'address',
      title: 'Postal address',
      description: 'Line by line, with the PIN code.',
      required: true,
    }),
    defineField({
      name: 'phone',
      title: 'Phone',
      description: 'With the country code, such as +91 20 0000 0000.',
      type: 'string',
      validation: (rule) =>
        rule
          .max(40)
          .custom((typed) => !typed || /(\d\D*){6}/.test(typed) || 'This is too short to dial.'),
    }),
    lineField({
      name: 'hours',
      title: 'Hours',
      description: 'Such as Monday to Saturday, 9:30 am to 6 pm.',
    }),
    defineField({
      name: 'href',
      title: 'Map link',
      description: 'Find the office in Google Maps, press Share, and paste the link here.',
      type: 'string',
      validation: (rule) =>
        rule.custom((typed) =>
          typed?.includes('<iframe')
            ? 'This is the code that embeds a map. Under Share, choose Send a link instead.'
            : checkHref(typed),
        ),
    }),
    sampleField,
  ],
  preview: { select: { title: 'title', subtitle: 'address' } },
});

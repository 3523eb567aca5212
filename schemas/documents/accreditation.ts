import { defineField, defineType, type Rule, type SchemaTypeDefinition } from '@sanity/types';
import { lapseWarning, WARNING_DAYS } from '../../domain/accreditations';
import { dateField, lineField, orderRankField, paragraphField, sampleField } from '../fields';

function warnOfLapse(validUntil: unknown): true | string {
  const warning = lapseWarning(validUntil);
  return warning ? `${warning}. Once it is renewed, enter the new date and certificate.` : true;
}

export const accreditation: SchemaTypeDefinition = defineType({
  name: 'accreditation',
  title: 'Accreditation',
  type: 'document',
  fields: [
    lineField({
      name: 'title',
      title: 'Title',
      description: 'Such as Testing laboratory accreditation.',
      required: true,
    }),
    lineField({ name: 'issuer', title: 'Given by', description: 'The body that granted it.' }),
    lineField({ name: 'number', title: 'Number', description: 'As on the certificate.', max: 60 }),
    {
      ...dateField({
        name: 'validUntil',
        title: 'Valid until',
        description: `Its last day, after which the site stops showing it. The Inbox warns you ${WARNING_DAYS} days before. Leave it empty if it has no end.`,
      }),
      validation: (rule: Rule) => rule.custom(warnOfLapse).warning(),
    },
    defineField({
      name: 'certificate',
      title: 'Certificate',
      description: 'A PDF or a photograph of it, for visitors to open.',
      type: 'file',
      options: { accept: 'application/pdf,image/jpeg,image/png' },
    }),
    paragraphField({
      name: 'text',
      title: 'What it covers',
      description: 'Optional. A sentence about its scope.',
    }),
    defineField({
      name: 'image',
      title: 'Mark',
      description: 'Optional. The symbol that the body lets you use. It is shown whole.',
      type: 'image',
    }),
    sampleField,
    orderRankField,
  ],
  preview: {
    select: { title: 'title', number: 'number', validUntil: 'validUntil', media: 'image' },
    prepare: ({ title, number, validUntil, media }: Record<string, string | undefined>) => {
      const warning = lapseWarning(validUntil);
      return { title, subtitle: warning ? `⚠ ${warning}` : number, media };
    },
  },
});

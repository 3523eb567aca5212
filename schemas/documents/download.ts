import { defineField, defineType, type SchemaTypeDefinition } from '@sanity/types';
import { lineField, paragraphField, sampleField, slugField } from '../fields';

export const download: SchemaTypeDefinition = defineType({
  name: 'download',
  title: 'Download',
  type: 'document',
  fields: [
    lineField({
      name: 'title',
      title: 'Title',
      description: 'What the file is, such as Consent fees, 2027.',
      required: true,
    }),
    slugField({
      description:
        "The file is at /files/ followed by this and the file's own ending, such as .pdf.",
    }),
    defineField({
      name: 'file',
      title: 'File',
      description: 'Up to 200 MB. Replace it with a newer one, and its address keeps working.',
      type: 'file',
      validation: (rule) => rule.required().assetRequired(),
    }),
    paragraphField({
      name: 'subtitle',
      title: 'Summary',
      description: 'Optional. Shown in lists of downloads and in search results.',
      max: 240,
    }),
    sampleField,
  ],
  preview: { select: { title: 'title', subtitle: 'file.asset.originalFilename' } },
});

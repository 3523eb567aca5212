import { defineField, type CustomValidator, type SchemaTypeDefinition } from '@sanity/types';
import { checkFilm, MAX_PASTED_LENGTH } from '../../domain/embeds';
import { eyebrowField, headingField, introField, sampleField } from '../fields';
import { defineSection } from './define-section';

const checkSource: CustomValidator<string | undefined> = (url, { parent }) => {
  const isUploaded = Boolean((parent as { video?: { asset?: unknown } }).video?.asset);
  return url || isUploaded ? checkFilm(url) : 'Paste the link to a film, or upload one below.';
};

export const filmSection: SchemaTypeDefinition = defineSection({
  name: 'filmSection',
  title: 'Film',
  description: 'A film from YouTube or Vimeo, which contacts nobody until it is pressed.',
  fields: [
    eyebrowField,
    headingField,
    introField,
    defineField({
      name: 'url',
      title: 'Address',
      description: 'Open the film on YouTube or Vimeo, press Share, and paste the link here.',
      type: 'string',
      validation: (rule) => rule.max(MAX_PASTED_LENGTH).custom(checkSource),
    }),
    defineField({
      name: 'video',
      title: 'Or a short film of your own (MP4)',
      description:
        'Shown while the address is empty. It has no subtitles, so use it for a film without speech. Under 20 MB is kind to phones.',
      type: 'file',
      options: { accept: 'video/mp4' },
    }),
    defineField({
      name: 'image',
      title: 'Still picture',
      description: 'Optional. Shown until the visitor presses Play.',
      type: 'picture',
    }),
    sampleField,
  ],
});

import { defineArrayMember, defineField, type SchemaTypeDefinition } from '@sanity/types';
import { buttonField, callLabelField, headingField, paragraphField } from '../fields';
import { shortcutsField } from './hero-shortcuts';
import { warnIfLeftBehind } from './hero-video';
import { defineSection } from './define-section';

const oldPicture = warnIfLeftBehind(
  'image',
  'The video is new, but this picture is not. Every visitor sees it first, and some see nothing else.',
);
const oldWebm = warnIfLeftBehind(
  'videoWebm',
  'This is still the old video, and some visitors will get it. Clear it or replace it.',
);

export const hero: SchemaTypeDefinition = defineSection({
  name: 'hero',
  title: 'Slides over a video',
  description: 'The large opening of the home page.',
  fields: [
    defineField({
      name: 'slides',
      title: 'Slides',
      description:
        'One slide stands still, several take turns, and with none the section is hidden.',
      type: 'array',
      of: [
        defineArrayMember({
          name: 'slide',
          title: 'Slide',
          type: 'object',
          fields: [
            headingField,
            paragraphField({
              name: 'tagline',
              title: 'Tagline',
              description: 'The line under the heading.',
              max: 200,
            }),
          ],
          preview: { select: { title: 'heading', subtitle: 'tagline' } },
        }),
      ],
      validation: (rule) => rule.max(8),
    }),
    buttonField,
    callLabelField,
    shortcutsField,
    defineField({
      name: 'image',
      title: 'Still picture',
      description:
        "Shown until the video plays, and in its place on slow connections. Use the video's first frame.",
      type: 'picture',
      validation: (rule) => rule.custom(oldPicture).warning(),
    }),
    defineField({
      name: 'video',
      title: 'Video (MP4)',
      description: 'Plays silently in a loop. About ten seconds and 1 MB is kind to phones.',
      type: 'file',
      options: { accept: 'video/mp4' },
    }),
    defineField({
      name: 'videoWebm',
      title: 'The same video (WebM)',
      description:
        'Optional, for browsers that cannot play the MP4. Replace or clear it when you replace the MP4.',
      type: 'file',
      options: { accept: 'video/webm' },
      validation: (rule) => rule.custom(oldWebm).warning(),
    }),
  ],
});

import { defineType, type SchemaTypeDefinition } from '@sanity/types';
import { lineField, paragraphField } from '../fields';

export const careerWording: SchemaTypeDefinition = defineType({
  name: 'careerWording',
  title: 'Job applications',
  type: 'object',
  fields: [
    lineField({
      name: 'heading',
      title: 'Heading',
      description: 'Over the application form.',
      max: 60,
    }),
    paragraphField({
      name: 'privacyNotice',
      title: 'Privacy notice',
      description:
        'Shown beside the form, before a link to the privacy policy, and kept with each application.',
    }),
    paragraphField({
      name: 'thanks',
      title: 'After applying',
      description: 'Shown once the application is stored.',
    }),
    paragraphField({
      name: 'closed',
      title: 'After the closing date',
      description: 'Shown at the top of the page to anyone who still has the link.',
    }),
  ],
});

import { defineType, type FieldDefinition, type SchemaTypeDefinition } from '@sanity/types';
import { callLabelField, lineField, paragraphField } from '../fields';

export const enquiryWording: SchemaTypeDefinition = defineType({
  name: 'enquiryWording',
  title: 'Enquiry forms',
  type: 'object',
  fields: [
    lineField({
      name: 'heading',
      title: 'Heading',
      description: 'Over the form on service pages and on the enquiry page.',
    }),
    paragraphField({
      name: 'text',
      title: 'Introduction',
      description: 'A sentence under that heading.',
    }),
    paragraphField({
      name: 'dialogPrompt',
      title: "Prompt in the 'Connect Now' box",
      description: 'Shown above its three fields.',
      max: 200,
    }),
    paragraphField({
      name: 'privacyNotice',
      title: 'Privacy notice',
      description:
        'Shown beside every form, before a link to the privacy policy, and kept with each enquiry.',
    }),
  ],
});

function heading(name: string, over: string): FieldDefinition {
  return lineField({
    name,
    title: `Heading over ${over}`,
    description: 'The same for every service.',
    max: 60,
  });
}

export const serviceWording: SchemaTypeDefinition = defineType({
  name: 'serviceWording',
  title: 'Service pages',
  type: 'object',
  fields: [
    callLabelField,
    heading('whoNeedsIt', 'who needs it'),
    heading('whatWeDo', 'what we do'),
    heading('haveReady', 'what to have ready'),
    heading('questions', 'the questions'),
    heading('related', 'the related services'),
    paragraphField({
      name: 'disclaimer',
      title: 'Note on the law',
      description: 'Small print under who needs it.',
    }),
  ],
});

import {
  defineField,
  defineType,
  type FieldDefinition,
  type SchemaTypeDefinition,
} from '@sanity/types';
import { STARTING_ACKNOWLEDGEMENT } from '../../domain/leads/acknowledgement';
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

export const acknowledgement: SchemaTypeDefinition = defineType({
  name: 'acknowledgement',
  title: 'Acknowledgement',
  type: 'object',
  fields: [
    defineField({
      name: 'send',
      title: 'Send it',
      description:
        'It is off until you turn it on, and then goes only for new enquiries. It needs SMTP, which whoever runs the site sets up: with the mail API alone, nothing is sent.',
      type: 'boolean',
    }),
    lineField({
      name: 'subject',
      title: 'Subject',
      description: `The reference is added after it. Left empty, it is '${STARTING_ACKNOWLEDGEMENT.subject}'.`,
      max: 80,
    }),
    paragraphField({
      name: 'text',
      title: 'Message',
      description:
        "The reference and the firm's name follow it. It cannot greet the visitor by name: {name} is the firm's. Left empty, it is a short thank-you.",
      max: 1500,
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

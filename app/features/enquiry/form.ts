import { COMMON_MESSAGES } from '../../../domain/forms/form';
import { SENDER, type FormDefinition } from '~/features/forms/definition';

export const ENQUIRY_PATH = '/enquiry';
/** The place of the form on any page that has it. */
export const ENQUIRY_ANCHOR = 'enquiry';

export const ENQUIRY_FORM = {
  noun: 'enquiry',
  fields: [
    SENDER.name,
    SENDER.email,
    SENDER.number,
    SENDER.city,
    { name: 'subject', kind: 'line', input: { label: 'Subject', placeholder: 'Subject' } },
    {
      // As the mail API spells it.
      name: 'messsage',
      kind: 'passage',
      required: 'Enter your message',
      input: { label: 'Your Message', placeholder: 'Your Message', rows: 5 },
    },
  ],
  messages: {
    ...COMMON_MESSAGES,
    sending: 'Form submit is in progress',
    sent: 'Thanks for sending email. We will contact you soon!',
    invalid: 'Please add all required details in the Contact Form!',
    'too-large':
      'This is more than the form can take (256 KB). Please shorten it and send it again.',
    'rate-limited':
      'Too many enquiries have come from your connection. Please try again in an hour.',
  },
} as const satisfies FormDefinition;

/** The 'Connect Now' dialog. */
export const DIALOG_FORM = {
  ...ENQUIRY_FORM,
  fields: [SENDER.name, SENDER.email, SENDER.number],
} as const satisfies FormDefinition;

/** Where an enquiry came from. The form carries it in hidden fields. */
export interface Origin {
  service?: string;
  page?: string;
  checker?: string;
}

export function askAbout(service: string): { subject: string; messsage: string } {
  return { subject: service, messsage: `Please share details of ${service}.` };
}

import { MAX_CV_BYTES } from '../../../domain/careers';
import { COMMON_MESSAGES } from '../../../domain/forms/form';
import { SENDER, type FormDefinition } from '~/features/forms/definition';

const CV_TYPES =
  '.pdf,.doc,.docx,application/pdf,application/msword,application/vnd.openxmlformats-officedocument.wordprocessingml.document';

export const APPLICATION_FORM = {
  noun: 'application',
  fields: [
    SENDER.name,
    SENDER.email,
    SENDER.number,
    SENDER.city,
    { name: 'message', kind: 'passage', input: { label: 'Anything to add', rows: 4 } },
    {
      name: 'cv',
      kind: 'file',
      required: 'Choose your CV',
      maxBytes: MAX_CV_BYTES,
      input: { label: 'Your CV', accept: CV_TYPES, hint: 'A PDF or Word file, up to 5 MB.' },
    },
  ],
  messages: {
    ...COMMON_MESSAGES,
    sending: 'Sending your application…',
    sent: 'Your application has been sent.',
    invalid: 'Your application has not been sent. Please correct what is marked.',
    'too-large': 'Your CV is too large to send. Choose a smaller file.',
    closed: 'This post is no longer open, so your application has not been sent.',
    'rate-limited': 'Too many forms have come from your connection. Please try again in an hour.',
    busy: 'Too many files are arriving just now. Please send your application again in a minute.',
    'no-room': 'We cannot take more CVs just now. Please try again in a few days.',
  },
} as const satisfies FormDefinition;

import type {
  BuiltForm,
  BuiltQuestion,
  OfferedForm,
  QuestionKind,
} from '../../../../domain/forms/built-form';
import { MAX_FILE_BYTES, MAX_FILES } from '../../../../domain/forms/files';
import type { Messages, Refused } from '../../../../domain/forms/form';
import { SENDER, type FormDefinition, type FormField } from '~/features/forms/definition';
import { ENQUIRY_FORM } from '../form';

/** The place of a form on its page. */
export const anchorOf = ({ slug }: BuiltForm): string => `form-${slug}`;

const EITHER = 'Enter a phone or an email';

const CONTACT: FormField[] = [
  {
    ...SENDER.number,
    kind: 'phone',
    required: EITHER,
    or: 'email',
    lead: 'Give a phone number or an email address, whichever you have.',
  },
  { ...SENDER.email, required: EITHER, or: 'number' },
];

export const FILE_RULE = { kind: 'file', maxBytes: MAX_FILE_BYTES, maxFiles: MAX_FILES } as const;

interface Asking {
  /** What to say when it must be answered and is not. */
  missing: string;
  /** How to answer, after whatever staff wrote. */
  how?: string;
  input?: Partial<FormField['input']>;
}

const ASKING: Record<QuestionKind, Asking> = {
  line: { missing: 'Answer this question' },
  passage: { missing: 'Answer this question', input: { rows: 4 } },
  choice: { missing: 'Choose one' },
  ticks: { missing: 'Tick at least one', how: 'Tick all that apply.' },
  tick: { missing: 'Tick this box to send the form' },
  // A phone's number pad has no letters for 'lakh', and an iPhone's no comma.
  number: { missing: 'Enter a number' },
  date: { missing: 'Enter a date', how: 'Day first, such as 30/09/2027.' },
  file: {
    missing: 'Choose a file',
    how: `PDFs or photographs of up to ${MAX_FILE_BYTES / 1024 / 1024} MB each, and ${MAX_FILES} files at most.`,
    // Any picture, so that a phone offers its camera.
    input: { accept: 'application/pdf,image/*,.heic', multiple: true },
  },
};

const TICKED = 'Yes';

function fieldOf({ name, kind, label, hint, required, choices }: BuiltQuestion): FormField {
  const { missing, how, input } = ASKING[kind];
  const sentences = [hint && how ? hint.replace(/(?<=[\p{L}\p{N}])$/u, '.') : hint, how];
  return {
    name,
    kind,
    required: required ? missing : undefined,
    choices: kind === 'tick' ? [TICKED] : choices,
    ...(kind === 'file' && FILE_RULE),
    isWide: true,
    input: { label, hint: sentences.filter(Boolean).join(' '), ...input },
  };
}

const MESSAGES: Messages = {
  ...ENQUIRY_FORM.messages,
  sending: 'Sending your enquiry…',
  sent: 'Your enquiry has been sent.',
  failed:
    'Your enquiry may not have reached us. What you typed is still here: check your connection, and send it again.',
  invalid: 'Your enquiry has not been sent. Please correct what is marked.',
  'too-large': 'This is more than the form can take. Please send less text, or smaller files.',
  busy: 'Too many files are arriving just now. Please send your enquiry again in a minute.',
  'no-room':
    'We have no room for files just now, so your enquiry has not been sent. If the form lets you, send it without them.',
  closed:
    'This form is out of date, so your enquiry has not been sent. Please copy what you typed, and reload the page.',
};

const SENDING_FILES =
  'Sending your enquiry. Any files can take some minutes, so please keep this page open.';

export const IN_PREVIEW =
  'In Preview you can try this form, but nothing is sent. It takes enquiries on the published page.';

const HANDED_BACK =
  'That form is out of date, so your enquiry has not been sent. What you typed is below: please check it, and send it from here.';

/** A form that staff built, for the one form mechanism. */
export function definitionOf(form: OfferedForm, refused?: Refused): FormDefinition {
  const closed = refused?.result === 'closed' ? HANDED_BACK : MESSAGES.closed;
  const sender = form.asksCity ? [SENDER.name, SENDER.city] : [{ ...SENDER.name, isWide: true }];
  const takesFiles = form.questions.some(({ kind }) => kind === 'file');
  return {
    noun: 'enquiry',
    fields: [...sender, ...CONTACT, ...form.questions.map(fieldOf)],
    messages: {
      ...MESSAGES,
      ...(takesFiles && { sending: SENDING_FILES }),
      closed: form.version ? closed : IN_PREVIEW,
    },
  };
}

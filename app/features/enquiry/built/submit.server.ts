import type { ActionFunctionArgs, AppLoadContext } from '@remix-run/node';
import {
  ANSWER_PREFIX,
  readBuiltForm,
  type BuiltForm,
  type OfferedForm,
} from '../../../../domain/forms/built-form';
import { MAX_FILE_BYTES } from '../../../../domain/forms/files';
import { aboutFile, checkFields, EMPTY_FILE, fileTooLarge } from '../../../../domain/forms/rules';
import type { FileFault } from '../../../../server/records/enquiries';
import {
  takeForm,
  type Posted,
  type Submission,
  type Verdict,
} from '~/features/forms/take-form.server';
import { circumstancesOf, originOf } from '../enquiry.server';
import { answersTo } from './answers';
import { definitionOf, FILE_RULE } from './definition';

const FILE_ERRORS: Record<FileFault, string> = {
  empty: EMPTY_FILE,
  'too-large': fileTooLarge(MAX_FILE_BYTES),
  'unknown-type': 'This file is not a PDF or a photograph (JPEG, PNG, WebP or HEIC)',
};

/** Stands in for a form that is not known, so that what was typed into it can still be sent. */
const STAND_IN = readBuiltForm({
  asksCity: true,
  questions: [{ _key: 'all', kind: 'passage', label: 'Your message', required: true }],
});

export function offerStandIn({ enquiries }: AppLoadContext): OfferedForm {
  return { ...STAND_IN, version: enquiries.forms.offer(STAND_IN) };
}

async function store(context: AppLoadContext, form: BuiltForm, posted: Posted): Promise<Verdict> {
  const { entered, fault } = posted;
  const checked = checkFields(definitionOf(form).fields, entered);
  const errors = 'errors' in checked ? checked.errors : {};
  // A request that was cut off for its size has a better reason to give.
  const isExplained = fault !== 'busy' && Object.keys(posted.files).some((name) => errors[name]);
  if (fault && !isExplained) return { result: fault };
  if ('errors' in checked) return { result: 'invalid', errors };

  const { name = '', email = '', number = '', city = '' } = checked.values;
  const files = form.questions.flatMap(({ name: field, label: question }) =>
    (posted.files[field] ?? []).map(({ name: fileName, bytes }) => ({
      field,
      question,
      fileName,
      bytes,
    })),
  );
  const receipt = await context.enquiries.receiveWithFiles(
    {
      ...circumstancesOf(context, posted),
      name,
      email,
      number,
      city,
      subject: form.title,
      message: '',
      form: form.title,
      answers: answersTo(form.questions, checked.values),
      service: form.service,
      page: originOf(posted).page,
    },
    files,
  );
  switch (receipt.outcome) {
    case 'stored':
      return { result: 'sent', reference: receipt.reference };
    case 'file-refused': {
      const { field = '', fileName = '' } = files[receipt.index] ?? {};
      const error = aboutFile(fileName, FILE_ERRORS[receipt.fault]);
      return { result: 'invalid', errors: { [field]: error } };
    }
    case 'rate-limited':
      return { result: 'rate-limited', retryAfterSeconds: receipt.retryAfterSeconds };
    case 'no-room':
      context.log.warn('An enquiry’s files were turned away: CV_QUOTA_MB, or the disk, is used up');
      return { result: 'no-room' };
  }
}

export interface BuiltSubmission extends Submission {
  /** The form to show if it was refused. The posted values fit it. */
  form: OfferedForm;
}

/** Nothing says what the answers are answers to, so none is stored: they go back as one text. */
async function turnBack(args: ActionFunctionArgs, verdict: Verdict): Promise<BuiltSubmission> {
  const form = offerStandIn(args.context);
  const definition = definitionOf(form);
  // With a file field, an upload is read to its end and not refused for its size.
  const fields = [...definition.fields, { ...FILE_RULE, name: 'file', input: { label: '' } }];
  const taken = await takeForm(args, { ...definition, fields }, () => Promise.resolve(verdict));
  const answers = taken.posted.all.flatMap(
    ([name, value]) => (name.startsWith(ANSWER_PREFIX) && value) || [],
  );
  taken.posted.values[`${ANSWER_PREFIX}all`] = answers.join('\n');
  return { ...taken, form };
}

/** Judges a post by the version of the form that its sender was shown. It never asks the dataset. */
export async function submitBuiltForm(args: ActionFunctionArgs): Promise<BuiltSubmission> {
  const { context, request } = args;
  const version = new URL(request.url).searchParams.get('version') ?? '';
  let form: BuiltForm | undefined;
  try {
    form = await context.enquiries.forms.find(version);
  } catch (error) {
    context.log.error({ err: error }, 'An enquiry’s form could not be looked up');
    return turnBack(args, { result: 'failed' });
  }
  if (!form) return turnBack(args, { result: 'closed' });
  const offered = { ...form, version };
  const taken = await takeForm(args, definitionOf(offered), (posted) =>
    store(context, offered, posted),
  );
  return { ...taken, form: offered };
}

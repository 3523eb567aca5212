import type { ActionFunctionArgs } from '@remix-run/node';
import { MAX_CV_BYTES } from '../../../domain/careers';
import { checkFields, EMPTY_FILE, fileTooLarge } from '../../../domain/forms/rules';
import type { CvFault } from '../../../server/records/enquiries';
import { TRAP_FIELD } from '~/features/forms/definition';
import {
  takeForm,
  type Posted,
  type Submission,
  type Verdict,
} from '~/features/forms/take-form.server';
import { APPLICATION_FORM } from './form';
import { loadOpening } from './opening.server';

const CV_ERRORS: Record<CvFault, string> = {
  empty: EMPTY_FILE,
  'too-large': fileTooLarge(MAX_CV_BYTES),
  'unknown-type': 'This is not a PDF or Word file. Save it as a PDF',
  password: 'This file has a password. Save it without one',
  macros: 'This file has macros. Save it as a PDF',
};

async function store(
  { context, params }: ActionFunctionArgs,
  { entered, files, hidden, fault }: Posted,
): Promise<Verdict> {
  const opening = await loadOpening(context, params.slug);
  if (!opening || opening.closed) return { result: 'closed' };

  const cv = files.cv?.[0];
  const checked = checkFields(APPLICATION_FORM.fields, entered);
  // A request that was cut off for its size has a better reason to give.
  if (fault && !(cv && 'errors' in checked)) return { result: fault };
  if ('errors' in checked || !cv) return { result: 'invalid', ...checked };

  const receipt = await context.enquiries.receiveApplication({
    ...checked.values,
    opening: opening.title ?? '',
    page: opening.path,
    notice: opening.wording.privacyNotice,
    trap: hidden(TRAP_FIELD),
    cv: { fileName: cv.name, bytes: cv.bytes },
    address: context.clientAddress,
  });
  switch (receipt.outcome) {
    case 'stored':
      return { result: 'sent', reference: receipt.reference };
    case 'cv-refused':
      return { result: 'invalid', errors: { cv: CV_ERRORS[receipt.fault] } };
    case 'rate-limited':
      return { result: 'rate-limited', retryAfterSeconds: receipt.retryAfterSeconds };
    case 'no-room':
      context.log.warn('An application was turned away: CV_QUOTA_MB, or the disk, is used up');
      return { result: 'no-room' };
  }
}

/** Checks a job application, and stores it with its CV if the post is still open. */
export function apply(args: ActionFunctionArgs): Promise<Submission> {
  return takeForm(args, APPLICATION_FORM, (posted) => store(args, posted));
}

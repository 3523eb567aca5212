import type { ActionFunctionArgs, AppLoadContext } from '@remix-run/node';
import { TRAP_FIELD } from '~/features/enquiry/fields';
import { checkApplication, readApplication } from './check';
import { loadOpening } from './opening.server';
import { CV_ERRORS, type ApplicationValues, type Outcome } from './outcome';
import { readUpload, type Upload } from '~/features/forms/read-upload.server';

const STATUS: Record<Outcome['result'], number> = {
  sent: 200,
  invalid: 400,
  closed: 410,
  unreadable: 415,
  'rate-limited': 429,
  failed: 503,
  'no-room': 507,
};

export interface Application {
  outcome: Outcome;
  /** As typed, to put back in the form. */
  values: ApplicationValues;
  init: { status: number; headers: Record<string, string> };
}

async function store(
  context: AppLoadContext,
  slug: string | undefined,
  { fields, cv, incomplete }: Upload,
): Promise<Outcome & { retryAfterSeconds?: number }> {
  const opening = await loadOpening(context, slug);
  if (!opening || opening.closed) return { result: 'closed' };

  const checked = checkApplication(
    readApplication(fields),
    cv && { name: cv.name, size: cv.bytes.length },
  );
  if (incomplete && !(cv && 'errors' in checked)) return { result: 'unreadable' };
  if ('errors' in checked || !cv) return { result: 'invalid', ...checked };

  const receipt = await context.enquiries.receiveApplication({
    ...checked.values,
    opening: opening.title ?? '',
    page: opening.path,
    notice: opening.wording.privacyNotice,
    trap: fields.get(TRAP_FIELD),
    cv: { fileName: cv.name, bytes: cv.bytes },
    address: context.clientAddress,
  });
  switch (receipt.outcome) {
    case 'stored':
      return { result: 'sent' };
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
export async function apply({
  request,
  context,
  params,
}: ActionFunctionArgs): Promise<Application> {
  const upload = await readUpload(request);
  const { retryAfterSeconds: wait, ...outcome } = await store(context, params.slug, upload).catch(
    (error: unknown) => {
      context.log.error({ err: error }, 'An application could not be stored');
      return { result: 'failed', retryAfterSeconds: undefined } as const;
    },
  );
  return {
    outcome,
    values: readApplication(upload.fields),
    init: { status: STATUS[outcome.result], headers: wait ? { 'Retry-After': `${wait}` } : {} },
  };
}

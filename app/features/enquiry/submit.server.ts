import type { ActionFunctionArgs } from '@remix-run/node';
import { ValidationError } from 'yup';
import { safeHref } from '../../../domain/addresses/links';
import { readValues, TRAP_FIELD, type EnquiryValues, type FieldErrors } from './fields';
import type { Outcome } from './outcome';
import { readForm, type ReadForm } from '~/features/forms/read-form.server';
import { dialogSchema, enquirySchema, LIMITS } from './schema';
import { tidyLine } from '../../../domain/forms/tidy';

const MAX_NOTICE_LENGTH = 1000;

const STATUS: Record<Outcome['result'], number> = {
  sent: 200,
  invalid: 400,
  'too-large': 413,
  unreadable: 415,
  'rate-limited': 429,
  failed: 503,
};

/** Where an enquiry came from. The form carries it in hidden fields. */
export interface Origin {
  service?: string;
  page?: string;
  checker?: string;
}

export interface Submission {
  outcome: Outcome;
  /** As typed, to put back in the form. */
  values: EnquiryValues;
  origin: Origin;
  init: { status: number; headers: Record<string, string> };
}

function hidden(form: ReadForm['form'], name: string, limit: number): string | undefined {
  const value = form.get(name);
  return typeof value === 'string'
    ? [...tidyLine(value)].slice(0, limit).join('') || undefined
    : undefined;
}

/** A path on this site, or nothing: staff will follow it from the inbox. */
export function ownPath(value: unknown): string | undefined {
  const href = safeHref(value);
  return href?.startsWith('/') ? href : undefined;
}

function validate(
  values: EnquiryValues,
  isDialog: boolean,
  service = 'your services',
): EnquiryValues {
  if (!isDialog) return enquirySchema.validateSync(values, { abortEarly: false });
  return {
    ...dialogSchema.validateSync(values, { abortEarly: false, stripUnknown: true }),
    city: '',
    subject: service,
    messsage: `Please share details of ${service}.`,
  };
}

function fieldErrors({ inner }: ValidationError): FieldErrors {
  return Object.fromEntries(inner.map(({ path = '', message }) => [path, message]));
}

/** Validates an enquiry and stores it. It never waits on the dataset, or on mail. */
export async function submitEnquiry({ request, context }: ActionFunctionArgs): Promise<Submission> {
  const { form, fault } = await readForm(request);
  const values = readValues(form);
  const origin = {
    service: hidden(form, 'service', LIMITS.line),
    page: ownPath(form.get('page')),
    checker: ownPath(form.get('checker')),
  };
  const answer = (outcome: Outcome, headers = {}): Submission => ({
    outcome,
    values,
    origin,
    init: { status: STATUS[outcome.result], headers },
  });
  if (fault) return answer({ result: fault });

  try {
    const { messsage, ...typed } = validate(values, form.get('kind') === 'dialog', origin.service);
    const receipt = await context.enquiries.receive({
      ...typed,
      message: messsage,
      service: origin.service,
      page: origin.page,
      checkerResult: origin.checker,
      trap: hidden(form, TRAP_FIELD, LIMITS.line),
      notice: hidden(form, 'notice', MAX_NOTICE_LENGTH),
      address: context.clientAddress,
    });
    return receipt.outcome === 'stored'
      ? answer({ result: 'sent' })
      : answer({ result: 'rate-limited' }, { 'Retry-After': String(receipt.retryAfterSeconds) });
  } catch (error) {
    if (error instanceof ValidationError)
      return answer({ result: 'invalid', errors: fieldErrors(error) });
    context.log.error({ err: error }, 'An enquiry could not be stored');
    return answer({ result: 'failed' });
  }
}

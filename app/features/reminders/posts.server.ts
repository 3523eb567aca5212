/** What every action here does: read a post, and send a refused one back. */
import { createHash } from 'node:crypto';
import { json, type TypedResponse } from '@remix-run/node';
import { COMMON_MESSAGES, type FieldErrors } from '../../../domain/forms/form';
import { HOUR, SECOND } from '../../../domain/time/clock';
import type { Asked } from '../../../server/records/reminders';
import { readForm } from '~/features/forms/read-form.server';
import { STATUS } from '~/features/forms/take-form.server';

/** Why a form has come back. */
export interface Refusal {
  status: number;
  message: string;
  errors?: FieldErrors;
  retryAfterSeconds?: number;
}

export const invalid = (errors: FieldErrors): Refusal => ({
  status: STATUS.invalid,
  message: 'Please put this right. What you entered is still here.',
  errors,
});

export const NOT_STORED: Refusal = { status: STATUS.failed, message: COMMON_MESSAGES.failed };

const FAULTS = {
  'too-large': {
    status: STATUS['too-large'],
    message: 'That was too long to take. Please shorten it.',
  },
  unreadable: { status: STATUS.unreadable, message: COMMON_MESSAGES.unreadable },
};

export async function readPost(
  request: Request,
): Promise<{ form: URLSearchParams; unread?: Refusal }> {
  const { form, fault } = await readForm(request);
  const texts = [...form].filter(
    (entry): entry is [string, string] => typeof entry[1] === 'string',
  );
  return { form: new URLSearchParams(texts), unread: fault && FAULTS[fault] };
}

export function sendBack<Data extends { refusal?: Refusal }>(data: Data): TypedResponse<Data> {
  const { status = STATUS.sent, retryAfterSeconds: wait } = data.refusal ?? {};
  return json(data, { status, headers: wait ? { 'Retry-After': String(wait) } : {} });
}

const CAPS = {
  sender: 'Too many requests have come from your connection today.',
  mailbox:
    'This address has been asked for too often today. Look in its inbox and spam folder for an earlier mail.',
  all: 'The site has taken as many requests as it can today.',
};

/** Nothing, if the request was taken. */
export function refusalOf(asked: Asked): Refusal | undefined {
  if (asked.outcome === 'asked') return undefined;
  if (asked.outcome === 'not-an-address') return invalid({ email: 'Enter a valid email' });
  const { by, retryAfterSeconds } = asked;
  const hours = Math.ceil((retryAfterSeconds * SECOND) / HOUR);
  const wait = hours > 1 ? `${hours} hours` : 'an hour';
  const message = `No mail was sent. ${CAPS[by]} You can try again in ${wait}.`;
  return { status: STATUS['rate-limited'], message, retryAfterSeconds };
}

/** An id that is the same whenever the words are. */
export const idOf = (words: string): string =>
  createHash('sha256').update(words).digest('hex').slice(0, 32);

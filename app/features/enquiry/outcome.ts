import type { FieldErrors } from './fields';

export const MESSAGES = {
  sending: 'Form submit is in progress',
  sent: 'Thanks for sending email. We will contact you soon!',
  invalid: 'Please add all required details in the Contact Form!',
  failed: 'Something bad happened; please try again later.',
  'too-large': 'This is more than the form can take (256 KB). Please shorten it and send it again.',
  unreadable: 'This was not sent as a form, so it could not be read.',
  'rate-limited': 'Too many enquiries have come from your connection. Please try again in an hour.',
};

/** Why an enquiry was not taken. */
export interface Refused {
  result: 'invalid' | 'failed' | 'too-large' | 'unreadable' | 'rate-limited';
  errors?: FieldErrors;
}

export type Outcome = { result: 'sent' } | Refused;

/** What to tell the visitor. One who may not write again is given our number. */
export function explain({ result }: Outcome, phone?: string | null): string {
  const call = result === 'rate-limited' && phone ? ` Or call us on ${phone}.` : '';
  return MESSAGES[result] + call;
}

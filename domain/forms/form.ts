/** What the server and the browser both need to know of any form that visitors send. */

export interface FieldRule {
  /** As on the wire. */
  name: string;
  kind: 'line' | 'email' | 'passage' | 'file';
  /** What to say when it is empty. Without this the field is optional. */
  required?: string;
  /** For a file. */
  maxBytes?: number;
}

/** What a form holds, by field. */
export type Entered = Record<string, string | { name: string; size: number } | null>;
export type FieldErrors = Partial<Record<string, string>>;

export type Refusal =
  'invalid' | 'too-large' | 'unreadable' | 'rate-limited' | 'closed' | 'no-room' | 'failed';

export interface Refused {
  result: Refusal;
  errors?: FieldErrors;
  /** For the form to send again: the page that it comes back on has no advert in its address. */
  arrival?: string;
}

export type Outcome = { result: 'sent' } | Refused;

/** A form words the outcomes that it can have. */
export type Messages = Record<'sending' | 'sent' | 'invalid' | 'failed', string> &
  Partial<Record<Refusal, string>>;

export const COMMON_MESSAGES = {
  failed: 'Something bad happened; please try again later.',
  unreadable: 'This was not sent as a form, so it could not be read.',
};

/** A form's words for a visitor. One who can do nothing about a refusal is given our number. */
export function withPhone(messages: Messages, phone?: string | null): Messages {
  const worded = { ...messages };
  for (const stuck of ['rate-limited', 'no-room'] as const) {
    if (phone && worded[stuck]) worded[stuck] += ` Or call us on ${phone}.`;
  }
  return worded;
}

export function explain({ result }: Outcome, messages: Messages): string {
  return messages[result] ?? messages.failed;
}

/** What a page tells the browser of a form, as JSON in its `data-form`. */
export interface FormSettings {
  /** As in 'your enquiry'. */
  noun: string;
  fields: FieldRule[];
  messages: Messages;
  /** Answers a post with an Outcome. */
  api: string;
  /** A page to go to once it is sent, in place of a toast. */
  receipt?: string;
  /** Why the server sent the form back. */
  errors?: FieldErrors;
}

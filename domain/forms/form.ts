/** What the server and the browser both need to know of any form that visitors send. */

export interface FieldRule {
  /** As on the wire. */
  name: string;
  kind:
    | 'line'
    | 'passage'
    | 'email'
    | 'phone'
    | 'number'
    | 'date'
    | 'choice'
    | 'ticks'
    | 'tick'
    | 'file';
  /** What to say when it is empty. Without this the field is optional. */
  required?: string;
  /** Another field that will do in place of this required one. */
  or?: string;
  /** What may be chosen or ticked. */
  choices?: readonly string[];
  /** For a file. */
  maxBytes?: number;
  /** How many files the whole form takes. Without this, one. */
  maxFiles?: number;
}

export interface ChosenFile {
  name: string;
  size: number;
}

/** What a form holds, by field. Ticks are a line each, and no files is null. */
export type Entered = Record<string, string | ChosenFile[] | null>;
export type FieldErrors = Partial<Record<string, string>>;

export type Refusal =
  | 'invalid'
  | 'too-large'
  | 'unreadable'
  | 'rate-limited'
  | 'closed'
  | 'no-room'
  | 'busy'
  | 'failed';

export interface Refused {
  result: Refusal;
  errors?: FieldErrors;
  /** For the form to send again: the page that it comes back on has no advert in its address. */
  arrival?: string;
}

export interface Sent {
  result: 'sent';
  reference: string;
}

export type Outcome = Sent | Refused;

/** The page that says a form was sent, and shows its reference. */
export const receiptAddress = (path: string, { reference }: Sent): string =>
  `${path}?reference=${reference}`;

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

export function explain({ result }: Pick<Outcome, 'result'>, messages: Messages): string {
  return messages[result] ?? messages.failed;
}

/** Whether a required field still lacks its answer. */
export function isMissing({ name, required, or }: FieldRule, entered: Entered): boolean {
  return Boolean(required) && !entered[name] && !(or && entered[or]);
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

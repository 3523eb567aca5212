import type { Arrival } from '../../../domain/leads/arrival';
import type { State } from '../../mail/table';

/** What a visitor typed, already validated. A field that was left out is ''. */
export interface Typed {
  name: string;
  email: string;
  city: string;
  number: string;
  subject: string;
  message: string;
}

/** An answer on a form that staff built, under the question as it was worded then. */
export interface Answer {
  question: string;
  answer: string;
  /** It is the sender's own text, not a choice or a figure. Only the spam rules ask, and it is not kept. */
  isOwnWords?: boolean;
}

/** One to a line. A question's own punctuation stands in for the colon. */
export function answersInText(answers: Answer[]): string {
  const lines = answers.map(({ question, answer }) => {
    const asked = /[?:.]$/.test(question) ? question : `${question}:`;
    return `${asked}${answer.includes('\n') ? '\n' : ' '}${answer}`;
  });
  return lines.join('\n');
}

export interface Upload {
  fileName: string;
  bytes: Uint8Array;
}

export interface NewEnquiry extends Typed {
  /** The title of the form, if it is one that staff built. */
  form?: string;
  answers?: Answer[];
  arrival?: Arrival;
  /** The title of the service that it is about. */
  service?: string;
  /** The path of the page that it came from. */
  page?: string;
  /** The path of a compliance-check result. */
  checkerResult?: string;
  /** The value of the field that only robots fill. */
  trap?: string;
  /** The privacy notice that stood beside the form, kept as proof of it. */
  notice?: string;
  /** The client's IP address. It counts toward the rate limit and is not kept with the enquiry. */
  address: string;
}

export type Receipt =
  { outcome: 'stored'; reference: string } | { outcome: 'rate-limited'; retryAfterSeconds: number };

export type Kind = 'enquiry' | 'application';

export const STATUSES = ['new', 'contacted', 'won', 'closed', 'spam'] as const;
export type Status = (typeof STATUSES)[number];

/** Where an enquiry's mail stands. It never expires. */
export type Delivery = Exclude<State, 'dropped'>;

import { MESSAGES } from '~/features/enquiry/outcome';
import type { CvFault } from '../../../server/records/enquiries';

export const APPLICATION_FIELDS = ['name', 'email', 'number', 'city', 'message'] as const;

export type ApplicationValues = Record<(typeof APPLICATION_FIELDS)[number], string>;
export type ApplicationErrors = Partial<ApplicationValues & { cv: string }>;

export const CV_ERRORS: Record<CvFault | 'missing', string> = {
  missing: 'Choose your CV',
  empty: 'This file is empty. Choose it again',
  'too-large': 'This file is over 5 MB. Choose a smaller one',
  'unknown-type': 'This is not a PDF or Word file. Save it as a PDF',
  password: 'This file has a password. Save it without one',
  macros: 'This file has macros. Save it as a PDF',
};

export const REFUSALS = {
  invalid: 'Your application has not been sent. Please correct what is marked below.',
  unreadable: MESSAGES.unreadable,
  closed: 'This post is no longer open, so your application has not been sent.',
  'rate-limited': 'Too many forms have come from your connection. Please try again in an hour.',
  'no-room': 'We cannot take more CVs just now. Please try again in a few days.',
  failed: MESSAGES.failed,
};

export interface Refused {
  result: keyof typeof REFUSALS;
  errors?: ApplicationErrors;
}

export type Outcome = { result: 'sent' } | Refused;

/** What to tell the applicant. One who can do nothing about it is given our number. */
export function explain({ result }: Refused, phone?: string | null): string {
  const stuck = result === 'rate-limited' || result === 'no-room';
  return REFUSALS[result] + (stuck && phone ? ` Or call us on ${phone}.` : '');
}

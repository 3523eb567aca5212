import { SECOND } from '../../../../domain/time/clock';

/** The outbox's short waits, in milliseconds. docs/enquiries.md says what they mean for a mail. */
export const TIMINGS = {
  /** Between looks for what has fallen due. A new enquiry does not wait for one. */
  poll: SECOND,
  /** How long one try may take. */
  send: 10 * SECOND,
  /** Before the second try. Each later wait is twice the last. */
  firstRetry: 3 * SECOND,
  /** Before the site settings are asked again for a recipient that they lacked. */
  askAgain: 3 * SECOND,
};

export type Timings = typeof TIMINGS;

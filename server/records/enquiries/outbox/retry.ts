import type { Setback } from '../../../mail/transport';
import { DAY, MINUTE } from '../../../../domain/time/clock';
import { TIMINGS } from './timings';

const LONGEST_WAIT = 15 * MINUTE;
const KEEP_TRYING = 3 * DAY;
const MAX_REFUSALS = 3;

/** The tries so far, with the one that has just gone wrong. */
export interface History {
  attempts: number;
  refusals: number;
  firstTriedAt: number;
}

/**
 * When to try again, or nothing when the enquiry must wait for staff. The wait doubles, less up
 * to half of it at random, so that a backlog does not come back all at once.
 */
export function nextTry(
  { attempts, refusals, firstTriedAt }: History,
  { retryAfterMs = 0 }: Pick<Setback, 'retryAfterMs'>,
  now: number,
  { firstRetry } = TIMINGS,
): number | undefined {
  if (refusals >= MAX_REFUSALS) return undefined;
  const backoff = Math.min(firstRetry * 2 ** (attempts - 1), LONGEST_WAIT);
  const due = now + Math.max(Math.round(backoff * (1 - Math.random() / 2)), retryAfterMs);
  return due <= firstTriedAt + KEEP_TRYING ? due : undefined;
}

import { rateLimiter, type RateLimiter } from '../../platform/rate-limit';
import { senderAt } from '../../platform/sender';
import type { Problem } from './details';
import { HOUR, MINUTE, SECOND } from '../../../domain/time/clock';
import type { StaffDb, StaffTables } from './tables';
import { digest } from './tokens';

export interface Attempt {
  email: string;
  /** The IP address that it came from. */
  address: string;
}

const countedFor = (window: number): RateLimiter<StaffTables> =>
  rateLimiter({ table: 'staff_attempt', keyColumn: 'key', countColumn: 'count', window });

const attempts = countedFor(15 * MINUTE);
const requests = countedFor(HOUR);
const clicks = countedFor(10 * SECOND);

/**
 * Failures allowed in a window. The tight limit is on the pair, so that a stranger who knows
 * someone's e-mail address cannot lock them out from one machine.
 */
export const ATTEMPT_LIMITS = { pair: 10, address: 50, account: 100 };

/** Reset links that may be asked for in an hour, from one IP address and for one e-mail address. */
const REQUEST_LIMITS = { address: 10, email: 3 };

function tooMany(what: string, wait: number): Problem {
  const minutes = Math.ceil(wait / MINUTE);
  return {
    problem: `${what} Try again in ${minutes === 1 ? 'a minute' : `${minutes} minutes`}.`,
    retryAfterSeconds: minutes * 60,
  };
}

const accountKey = (email: string): string => `account:${digest(email)}`;

function counters({ email, address }: Attempt): { key: string; limit: number }[] {
  const from = senderAt(address);
  return [
    { key: `address:${from}`, limit: ATTEMPT_LIMITS.address },
    { key: `${accountKey(email)}:${from}`, limit: ATTEMPT_LIMITS.pair },
    { key: accountKey(email), limit: ATTEMPT_LIMITS.account },
  ];
}

/**
 * Counts an attempt as failed before its password is checked, so that a burst of parallel guesses
 * is counted in full.
 */
export async function countAttempt(db: StaffDb, attempt: Attempt): Promise<Problem | undefined> {
  await attempts.sweep(db);
  for (const { key, limit } of counters(attempt)) {
    const wait = await attempts.spend(db, key, limit);
    if (wait) return tooMany('Too many failed attempts.', wait);
  }
  return undefined;
}

/** Takes back an attempt that proved right. */
export async function forgiveAttempt(db: StaffDb, attempt: Attempt): Promise<void> {
  for (const { key } of counters(attempt)) await attempts.refund(db, key);
}

/** Lets a person in again at once, after they have chosen a new password. */
export async function forgiveAccount(db: StaffDb, email: string): Promise<void> {
  await attempts.forget(db, accountKey(email));
}

const clickKey = ({ email, address }: Attempt): string =>
  `click:${digest(`${email} ${senderAt(address)}`)}`;

/**
 * Counts a request for a reset link, whether or not the address has an account. The second half
 * of a double click is `repeated`, and costs nothing.
 */
export async function countRequest(
  db: StaffDb,
  request: Attempt,
): Promise<Problem | 'repeated' | undefined> {
  await requests.sweep(db);
  if (await clicks.spend(db, clickKey(request), 1)) return 'repeated';
  const { address, email } = REQUEST_LIMITS;
  const wait =
    (await requests.spend(db, `reset-from:${senderAt(request.address)}`, address)) ??
    (await requests.spend(db, `reset-for:${digest(request.email)}`, email));
  if (!wait) return undefined;
  // Or the next click would be answered as if this one had been granted.
  await clicks.forget(db, clickKey(request));
  return tooMany('Too many links have been asked for.', wait);
}

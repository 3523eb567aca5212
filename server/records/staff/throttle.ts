import { rateLimiter } from '../../platform/rate-limit';
import { senderAt } from '../../platform/sender';
import type { Problem } from './details';
import { MINUTE } from '../../../domain/time/clock';
import type { StaffDb, StaffTables } from './tables';
import { digest } from './tokens';

export interface Attempt {
  email: string;
  /** The IP address that it came from. */
  address: string;
}

const attempts = rateLimiter<StaffTables>({
  table: 'staff_attempt',
  keyColumn: 'key',
  countColumn: 'count',
  window: 15 * MINUTE,
});

/**
 * Failures allowed in a window. The tight limit is on the pair, so that a stranger who knows
 * someone's e-mail address cannot lock them out from one machine.
 */
export const ATTEMPT_LIMITS = { pair: 10, address: 50, account: 100 };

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
    if (wait) {
      const minutes = Math.ceil(wait / MINUTE);
      return {
        problem: `Too many failed attempts. Try again in ${minutes === 1 ? 'a minute' : `${minutes} minutes`}.`,
        retryAfterSeconds: minutes * 60,
      };
    }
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

import { senderAt } from '../../platform/sender';
import type { Problem } from './problem';
import { MINUTE } from '../../../domain/time/clock';
import { fromNow, type StaffDb } from './tables';
import { digest } from './tokens';

export interface Attempt {
  email: string;
  /** The IP address that it came from. */
  address: string;
}

const WINDOW = 15 * MINUTE;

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
 * is counted in full. The counts are in the database, where every instance shares them.
 */
export async function countAttempt(db: StaffDb, attempt: Attempt): Promise<Problem | undefined> {
  await db.deleteFrom('staff_attempt').where('expires_at', '<=', fromNow()).execute();
  for (const { key, limit } of counters(attempt)) {
    const { count, expires_at } = await db
      .insertInto('staff_attempt')
      .values({ key, count: 1, expires_at: fromNow(WINDOW) })
      .onConflict((conflict) =>
        conflict
          .column('key')
          .doUpdateSet((row) => ({ count: row('staff_attempt.count', '+', 1) })),
      )
      .returning(['count', 'expires_at'])
      .executeTakeFirstOrThrow();
    if (count > limit) {
      const minutes = Math.max(1, Math.ceil((Date.parse(expires_at) - Date.now()) / MINUTE));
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
  for (const { key } of counters(attempt)) {
    await db
      .updateTable('staff_attempt')
      .set((row) => ({ count: row('count', '-', 1) }))
      .where('key', '=', key)
      .execute();
  }
}

/** Lets a person in again at once, after they have chosen a new password. */
export async function forgiveAccount(db: StaffDb, email: string): Promise<void> {
  await db
    .deleteFrom('staff_attempt')
    .where('key', 'like', `${accountKey(email)}%`)
    .execute();
}

import { sql } from 'kysely';
import { senderAt } from '../../platform/sender';
import type { Store } from './tables';
import { HOUR, SECOND, stamp } from '../../../domain/time/clock';

/**
 * Counts one enquiry against an address, whose hour starts with its first. Past `limit`, returns
 * the seconds left of that hour. It is one statement, so instances cannot race.
 */
export async function spendAllowance(
  store: Store,
  address: string,
  limit: number,
): Promise<number | undefined> {
  const now = Date.now();
  const lapsed = sql`enquiry_allowance.expires_at <= ${stamp(now)}`;
  const { used, expires_at } = await store
    .insertInto('enquiry_allowance')
    .values({ sender: senderAt(address), used: 1, expires_at: stamp(now + HOUR) })
    .onConflict((conflict) =>
      conflict.column('sender').doUpdateSet({
        used: sql`case when ${lapsed} then 1 else enquiry_allowance.used + 1 end`,
        expires_at: sql`case when ${lapsed} then excluded.expires_at else enquiry_allowance.expires_at end`,
      }),
    )
    .returning(['used', 'expires_at'])
    .executeTakeFirstOrThrow();
  return used > limit ? Math.ceil((Date.parse(expires_at) - now) / SECOND) : undefined;
}

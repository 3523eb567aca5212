import { createHash } from 'node:crypto';
import ipaddr from 'ipaddr.js';
import { sql } from 'kysely';
import type { Store } from './tables';
import { HOUR, SECOND, stamp } from './time';

/** One IPv6 subscriber holds a whole /64, so that is what counts as one address. */
function senderAt(address: string): string {
  // Some proxies forward the client's port too, which differs on every connection.
  const host = address.replace(/^(?:\[(.*)\]|([\d.]+)):\d+$/, '$1$2');
  const ip = ipaddr.isValid(host) ? ipaddr.process(host) : undefined;
  const network = ip ? ip.toByteArray().slice(0, 8).join('.') : address;
  return createHash('sha256').update(network).digest('base64url');
}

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

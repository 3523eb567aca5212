import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { isPostgres } from '../../../platform/storage/migrate';
import type { Setback } from '../../../mail/transport';
import type { EnquiryRow, Store } from '../tables';
import { storable } from '../../../platform/text';
import { SECOND, stamp } from '../../../../domain/time/clock';
import { nextTry } from './retry';
import type { Timings } from './timings';

/** How long a claim keeps other instances off. It is twice as long as a try may take. */
const CLAIM_LASTS = 20 * SECOND;
const MAX_ANSWER_LENGTH = 2000;

export async function isAnyDue(store: Store): Promise<boolean> {
  const due = await store
    .selectFrom('enquiry')
    .select('due_at')
    .where('delivery', '=', 'waiting')
    .where('due_at', '<=', stamp())
    .limit(1)
    .executeTakeFirst();
  return due !== undefined;
}

/**
 * Takes the enquiries that have been due longest, by moving their due time ahead. If this process
 * dies, they simply fall due again.
 */
export function claimDue(store: Store, count: number): Promise<EnquiryRow[]> {
  const now = Date.now();
  return store
    .with(
      // Left to inline it, PostgreSQL may run the limited select more than once.
      (cte) => cte('due').materialized(),
      (db) =>
        db
          .selectFrom('enquiry')
          .select('id')
          .where('delivery', '=', 'waiting')
          .where('due_at', '<=', stamp(now))
          .orderBy('due_at')
          .limit(count)
          .$if(isPostgres(store), (query) => query.forUpdate().skipLocked()),
    )
    .updateTable('enquiry')
    .set({
      claim: randomUUID(),
      due_at: stamp(now + CLAIM_LASTS),
      attempts: sql`attempts + 1`,
      first_tried_at: sql`coalesce(first_tried_at, ${stamp(now)})`,
    })
    .where('id', 'in', (query) => query.selectFrom('due').select('id'))
    .returningAll()
    .execute();
}

/** Success stands even if the claim has lapsed or staff have held the enquiry: the mail went. */
export async function recordDelivery(store: Store, enquiry: EnquiryRow): Promise<void> {
  await store
    .updateTable('enquiry')
    .set({ delivery: 'delivered', delivered_at: stamp() })
    .set({ claim: null, last_error: null, last_answer: null })
    .where('id', '=', enquiry.id)
    .where('delivery_key', '=', enquiry.delivery_key)
    .execute();
}

/** Returns when the next try is due, or nothing when the enquiry now waits for staff. */
export async function recordSetback(
  store: Store,
  enquiry: EnquiryRow,
  setback: Setback,
  timings: Timings,
): Promise<number | undefined> {
  const now = Date.now();
  const refusals = enquiry.refusals + (setback.result === 'refused' ? 1 : 0);
  const firstTriedAt = Date.parse(enquiry.first_tried_at ?? stamp(now));
  const due = nextTry(
    { attempts: enquiry.attempts, refusals, firstTriedAt },
    setback,
    now,
    timings,
  );
  await store
    .updateTable('enquiry')
    .set({
      claim: null,
      refusals,
      due_at: stamp(due ?? now),
      last_error: setback.error,
      last_answer: storable(setback.answer?.slice(0, MAX_ANSWER_LENGTH)) || null,
    })
    .$if(due === undefined, (query) =>
      query.set({ delivery: sql`case delivery when 'waiting' then 'stuck' else delivery end` }),
    )
    .where('id', '=', enquiry.id)
    .where('claim', '=', enquiry.claim)
    .execute();
  return due;
}

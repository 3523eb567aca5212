import { randomUUID } from 'node:crypto';
import { sql, type ExpressionOrFactory, type SqlBool } from 'kysely';
import type { Store, Tables } from '../tables';
import { stamp } from '../../../../domain/time/clock';

/** Gives the chosen enquiries a fresh three days of tries, from now. Spam and locked ones stay. */
export async function requeue(
  store: Store,
  chosen: ExpressionOrFactory<Tables, 'enquiry', SqlBool>,
): Promise<void> {
  await store
    .updateTable('enquiry')
    .set({
      delivery: 'waiting',
      // Under its old key, a mail API would rightly drop a delivered enquiry as a second copy.
      delivery_key: sql`case delivery when 'delivered' then id || ${`.${randomUUID()}`} else delivery_key end`,
      // A try that is under way keeps its claim, or two would run at once.
      due_at: sql`case when claim is null then ${stamp()} else due_at end`,
      attempts: 0,
      refusals: 0,
      first_tried_at: null,
      delivered_at: null,
      last_error: null,
      last_answer: null,
    })
    .where(chosen)
    .where('status', '!=', 'spam')
    .where('locked_until', 'is', null)
    .execute();
}

/** Stops mailing those of the given enquiries that have not gone yet. */
export async function hold(store: Store, ids: string[]): Promise<void> {
  await store
    .updateTable('enquiry')
    .set({ delivery: 'held' })
    .where('id', 'in', ids)
    .where('delivery', '!=', 'delivered')
    .execute();
}

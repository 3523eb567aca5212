import type { State } from '../../../mail/table';
import { TO_CRM, TO_VISITOR, type Store } from '../tables';
import { isStale } from './acknowledgement';

export interface Sent {
  state: State;
  deliveredAt: string | null;
  lastError: string | null;
  lastAnswer: string | null;
}

/** Who has been told of an enquiry, besides the office. */
export interface Told {
  visitor?: Sent;
  /** The newest update that has not gone, or else the newest. */
  crm?: Sent;
}

/** By the enquiry's id. */
export async function readTold(store: Store, ids: string[]): Promise<Map<string, Told>> {
  const messages = await store
    .selectFrom('outbox')
    .select(['about', 'kind', 'created_at', 'state', 'delivered_at as deliveredAt'])
    .select(['last_error as lastError', 'last_answer as lastAnswer'])
    .where('about', 'in', ids)
    .orderBy('created_at')
    .execute();

  const all = new Map<string, Told>();
  for (const { about, kind, created_at, ...sent } of messages) {
    const told = all.get(about) ?? {};
    if (kind === TO_VISITOR) {
      // With SMTP gone from the settings, no courier comes to drop it.
      const hasLapsed = sent.state === 'waiting' && isStale(created_at);
      told.visitor = hasLapsed ? { ...sent, state: 'dropped' } : sent;
    } else if (kind === TO_CRM && (!sent.deliveredAt || !told.crm || told.crm.deliveredAt)) {
      told.crm = sent;
    }
    all.set(about, told);
  }
  return all;
}

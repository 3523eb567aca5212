import { sql } from 'kysely';
import type { Settings } from '../../../platform/settings';
import { countUpToLimit } from '../count';
import type { Recipient } from '../../../mail/recipient';
import type { Store } from '../tables';
import { HOUR } from '../../../../domain/time/clock';

/** What has not been mailed. Counts stop at 100, so that they cost the same at any size. */
export interface Backlog {
  waiting: number;
  /** When the enquiry that has waited longest arrived. */
  oldestWaitingAt?: string;
  /** Given up on, and waiting for staff. */
  stuck: number;
  /** Why the newest enquiry that is being retried failed. It holds no personal data. */
  lastError?: string;
}

export interface MailState extends Backlog {
  /** `files` means that no mail is set up. */
  transport: 'api' | 'smtp' | 'files';
  recipient: Recipient;
}

/** How long mail may wait before it is more than a passing fault. */
const LATE_AFTER = HOUR;

export function isLate({ oldestWaitingAt }: Backlog): boolean {
  return oldestWaitingAt !== undefined && Date.now() - Date.parse(oldestWaitingAt) > LATE_AFTER;
}

export function transportName({ mail }: Settings): MailState['transport'] {
  if (mail.apiUrl) return 'api';
  return mail.smtpUrl ? 'smtp' : 'files';
}

export async function readBacklog(store: Store): Promise<Backlog> {
  const enquiries = store.selectFrom('enquiry');
  // A literal, because a partial index is matched before parameters are known.
  const waiting = enquiries.where('delivery', '=', sql.lit('waiting'));
  const oldest = await waiting.select('received_at').orderBy('received_at').limit(1).execute();
  const failing = await waiting
    .select('last_error')
    .where('last_error', 'is not', null)
    .orderBy('received_at', 'desc')
    .limit(1)
    .execute();
  return {
    waiting: await countUpToLimit(store, waiting),
    oldestWaitingAt: oldest[0]?.received_at,
    stuck: await countUpToLimit(store, enquiries.where('delivery', '=', 'stuck')),
    lastError: failing[0]?.last_error ?? undefined,
  };
}

import { enqueue } from '../../mail/messages';
import { acknowledge } from './mail/acknowledgement';
import { queueChange, queueLead } from './mail/webhook';
import { TO_OFFICE, type EventRow, type NewRow, type Store } from './tables';

/** Decides who is told of an enquiry. Each call takes the transaction that stores the news. */
export interface Announcer {
  /** One from the site, or one that staff added. */
  arrived(db: Store, row: NewRow): Promise<void>;
  statusChanged(db: Store, event: EventRow): Promise<void>;
  /** Call it once the transaction has ended. */
  wake(): void;
}

/** Who is told besides the office. Nothing is queued for the rest, so nothing old goes out later. */
interface Audience {
  visitors?: () => boolean;
  crm?: boolean;
}

export function createAnnouncer(wake: () => void, { visitors, crm }: Audience = {}): Announcer {
  return {
    async arrived(db, row) {
      const { id, status, received_at: at } = row;
      if (crm) await queueLead(db, row);
      if (row.added_by) return;
      await enqueue(db, { kind: TO_OFFICE, id, key: id, about: id, at, held: status === 'spam' });
      if (visitors?.()) await acknowledge(db, row);
    },
    async statusChanged(db, event) {
      if (crm) await queueChange(db, event);
    },
    wake,
  };
}

import { enqueue } from '../../mail/messages';
import { TO_OFFICE, type EventRow, type NewRow, type Store } from './tables';

/** Decides who is told of an enquiry. Each call takes the transaction that stores the news. */
export interface Announcer {
  /** One from the site, or one that staff added. */
  arrived(db: Store, row: NewRow): Promise<void>;
  statusChanged(db: Store, event: EventRow): Promise<void>;
  /** Call it once the transaction has ended. */
  wake(): void;
}

export function createAnnouncer(wake: () => void): Announcer {
  return {
    async arrived(db, { id, status, received_at: at, added_by }) {
      if (added_by) return;
      await enqueue(db, { kind: TO_OFFICE, id, key: id, about: id, at, held: status === 'spam' });
    },
    statusChanged: () => Promise.resolve(),
    wake,
  };
}

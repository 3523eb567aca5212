import { createHash, randomUUID } from 'node:crypto';
import { MAX_CV_BYTES } from '../../../../domain/careers';
import { roomForCvs, type CvSpace } from '../files/quota';
import type { Announcer } from '../announcer';
import type { Status } from '../enquiry';
import { recordStatus } from '../follow-up/record-change';
import { requeue } from '../../../mail/messages';
import { TO_OFFICE, type Store } from '../tables';
import { storable } from '../../../platform/text';
import { stamp } from '../../../../domain/time/clock';
import { countUpToLimit } from '../../../platform/storage/count';
import { exportCsv } from './csv';
import {
  readCv,
  readFile,
  toEntry,
  toFullEntries,
  withMail,
  type StoredFile,
  type Entry,
  type EntryRow,
  type FullEntry,
} from './entry';
import { inUse, listServices, readBatch, type Filter } from './search';
import { readTrend, type Trend } from './trend';

const PAGE_SIZE = 25;

export interface InboxPage {
  entries: Entry[];
  /** Pass it as `start` for the page after this. */
  next?: string;
  /** Of the whole inbox, up to 100. */
  counts: { new: number; spam: number };
  services: string[];
  /** Whether a CV of the largest size would now be turned away. */
  cvsFull: boolean;
}

/** What staff do with enquiries. A locked record is absent from all of it. */
export interface Inbox {
  page(filter: Filter, start?: string): Promise<InboxPage>;
  find(id: string): Promise<FullEntry | undefined>;
  cv(id: string): Promise<StoredFile | undefined>;
  file(id: string, place: number): Promise<StoredFile | undefined>;
  trend(weeks: number): Promise<Trend>;
  csv(filter: Filter): AsyncGenerator<string>;
  /** Marking it as spam holds its mail, and any other status lets held mail go. */
  setStatus(id: string, status: Status, author?: string): Promise<void>;
  /**
   * `seen` tells apart the states of the list that the author had before them. The same words sent
   * from the same state are a second try at one note, which is stored once.
   */
  addNote(id: string, author: string, text: string, seen?: string): Promise<void>;
  /**
   * `seenDeliveredAt` is the delivery that the person knew of. After any other nothing is sent, so
   * neither a page left open nor a double click mails it twice.
   */
  sendAgain(id: string, seenDeliveredAt?: string): Promise<void>;
  /** Sends again everything that the outbox gave up on. */
  sendStuckAgain(): Promise<void>;
}

export function createInbox(store: Store, cvSpace: CvSpace, announcer: Announcer): Inbox {
  const findRow = (id: string): Promise<EntryRow | undefined> =>
    withMail(inUse(store)).where('id', '=', storable(id)).executeTakeFirst();
  const count = (status: Status): Promise<number> =>
    countUpToLimit(store, inUse(store).where('status', '=', status));

  /** It opens with a write, so that nobody locks the enquiry or marks it as spam meanwhile. */
  async function changeMail(
    id: string,
    change: (db: Store, status: Status) => Promise<void>,
  ): Promise<void> {
    await store.transaction().execute(async (db) => {
      const found = await db
        .updateTable('enquiry')
        .set('locked_until', null)
        .where('id', '=', storable(id))
        .where('locked_until', 'is', null)
        .returning('status')
        .executeTakeFirst();
      if (found) await change(db, found.status);
    });
    announcer.wake();
  }

  return {
    async page(filter, start) {
      const { rows, next } = await readBatch(store, filter, PAGE_SIZE, start);
      return {
        entries: rows.map(toEntry),
        next,
        counts: { new: await count('new'), spam: await count('spam') },
        services: await listServices(store),
        cvsFull: (await roomForCvs(store, cvSpace)) < MAX_CV_BYTES,
      };
    },

    async find(id) {
      const row = await findRow(id);
      return row && (await toFullEntries(store, [row]))[0];
    },

    cv: async (id) => ((await findRow(id)) ? readCv(store, id) : undefined),
    file: async (id, place) => ((await findRow(id)) ? readFile(store, id, place) : undefined),
    trend: (weeks) => readTrend(store, weeks),
    csv: (filter) => exportCsv(store, filter),

    async setStatus(id, became, author = '') {
      await changeMail(id, async (db, was) => {
        if (was !== became)
          await recordStatus(db, announcer, { enquiry_id: id, author, was, became });
      });
    },

    async addNote(id, author, text, seen) {
      if (!(await findRow(id))) return;
      const note = { author: storable(author), text: storable(text), written_at: stamp() };
      const attempt = JSON.stringify([id, author, text, seen || randomUUID()]);
      await store
        .insertInto('enquiry_note')
        .values({ id: createHash('sha256').update(attempt).digest('hex'), enquiry_id: id, ...note })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    },

    async sendAgain(id, seenDeliveredAt) {
      await changeMail(id, async (db, status) => {
        if (status === 'spam') return;
        const mail = { kind: TO_OFFICE, key: id };
        await requeue(db, mail, ['waiting', 'stuck']);
        await requeue(db, { ...mail, delivered_at: storable(seenDeliveredAt) }, ['delivered']);
      });
    },

    async sendStuckAgain() {
      await requeue(store, { kind: TO_OFFICE }, ['stuck']);
      announcer.wake();
    },
  };
}

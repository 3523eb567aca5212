/**
 * Asking for reminders, and confirming. Anyone can type anyone's address, so a request gets the
 * same answer whoever it names, and an address gets few mails.
 */
import { createHash } from 'node:crypto';
import { tidyEmail } from '../../../domain/forms/tidy';
import { withSite, type EditFault, type NewSite } from '../../../domain/reminders/sites';
import { DAY, MINUTE, SECOND, stamp } from '../../../domain/time/clock';
import { todayInIndia } from '../../../domain/time/days';
import { mailboxOf, ONE_ADDRESS } from '../../mail/mailbox';
import { enqueue, eraseMessages } from '../../mail/messages';
import { causeOf } from '../../platform/failure';
import { rateLimiter, type RateLimiter } from '../../platform/rate-limit';
import { senderAt } from '../../platform/sender';
import { folded, storable } from '../../platform/text';
import { confirmedBy, keyOf, newId, requestFor } from './keys';
import { lock, saveSites, sitesOf, update } from './subscriber';
import { CONFIRMATION, LOST_LINK, type RequestRow, type Store, type Tables } from './tables';

const REQUEST_LASTS = 7 * DAY;
/** In a day, to one mailbox, and to all. A flood must not use up the mail account. */
const MOST = { mailbox: 3, all: 200 };

const COUNTERS = { table: 'reminder_allowance', keyColumn: 'sender', countColumn: 'used' };
export const caps: RateLimiter<Tables> = rateLimiter({ ...COUNTERS, window: DAY });
const repeats = rateLimiter<Tables>({ ...COUNTERS, window: 10 * MINUTE });

export interface Contact {
  name: string;
  phone: string;
  /** The label of the tick that lets the firm get in touch, or null if it was not ticked. */
  consent: string | null;
}

export interface NewRequest extends Contact {
  email: string;
  site: NewSite;
  /** The privacy notice that stood beside the form. */
  notice: string;
}

export type Asked =
  | { outcome: 'asked' }
  | { outcome: 'not-an-address' }
  /** Too many in a day: from this connection, for this mailbox, or on the whole site. */
  | { outcome: 'capped'; by: 'sender' | 'mailbox' | 'all'; retryAfterSeconds: number };

export type Pending =
  { isConfirmed: true } | { isConfirmed: false; email: string; site: NewSite; mayContact: boolean };

export interface SignUp {
  /** Mails a confirmation. `from` is the client's IP address. The same again within ten minutes sends nothing. */
  ask(request: NewRequest, from: string): Promise<Asked>;
  /** Mails a subscriber their private link. Anyone else gets the same answer, and no mail. */
  askForLink(email: string, from: string): Promise<Asked>;
  /** What a confirmation's link is for. It changes nothing. */
  pending(confirmKey: string): Promise<Pending | undefined>;
  /** Subscribes, or adds to the subscription at that address. It is safe to repeat. */
  confirm(confirmKey: string): Promise<{ manageKey: string } | EditFault | undefined>;
}

/** Rolls a transaction back with its answer. */
class Undone<Answer> extends Error {
  constructor(readonly answer: Answer) {
    super('Undone');
  }
}

function orUndone<Answer>(store: Store, work: (db: Store) => Promise<Answer>): Promise<Answer> {
  return store
    .transaction()
    .execute(work)
    .catch((error: unknown) => {
      if (error instanceof Undone) return error.answer as Answer;
      // The database's own error may quote the row, and this one is logged.
      throw new Error(`A request for reminders could not be stored: ${causeOf(error)}`);
    });
}

async function subscriberAt(db: Store, request: RequestRow): Promise<string> {
  const { email, email_key, notice } = request;
  const now = stamp();
  const { id } = await db
    .insertInto('reminder_subscriber')
    .values({
      ...{ id: newId(), secret: newId(), email, email_key, notice, name: '', phone: '' },
      ...{ state: 'active', confirmed_at: now, changed_at: now, sites: '[]', needed_until: '' },
    })
    .onConflict((conflict) => conflict.column('email_key').doUpdateSet({ state: 'active', notice }))
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

async function confirm(db: Store, requestId: string): Promise<EditFault | undefined> {
  // The second of two clicks waits here, and then finds nothing left to do.
  const taken = db.deleteFrom('reminder_request').where('id', '=', requestId).returningAll();
  const request = await taken.executeTakeFirst();
  const row = request && (await lock(db, await subscriberAt(db, request)));
  if (!request || !row) return undefined;

  const { id, secret, name, phone, contact_consent } = request;
  const site = JSON.parse(request.site) as NewSite;
  const sites = withSite(sitesOf(row), site, { today: todayInIndia(), newId });
  if (typeof sites === 'string') throw new Undone(sites);
  await saveSites(db, row.id, sites);
  if (contact_consent) {
    const details = { name: name || row.name, phone: phone || row.phone };
    await update(db, row.id, { ...details, contact_consent, contact_consent_at: stamp() });
  }
  await db
    .insertInto('reminder_confirmation')
    .values({ id, secret, subscriber_id: row.id })
    .execute();
  await eraseMessages(db, [id]);
  return undefined;
}

interface SignUpOptions {
  store: Store;
  /** How many requests one connection may make in a day. */
  senderLimit: number;
  wake: () => void;
}

export function createSignUp({ store, senderLimit, wake }: SignUpOptions): SignUp {
  async function within(
    { email: typed, from, asked }: { email: string; from: string; asked?: object },
    queue: (db: Store, email: string) => Promise<unknown>,
  ): Promise<Asked> {
    const email = storable(tidyEmail(typed));
    if (!ONE_ADDRESS.test(email)) return { outcome: 'not-an-address' };
    const same = createHash('sha256').update(JSON.stringify([folded(email), asked]));
    const limits = [
      ['sender', senderAt(from), senderLimit],
      ['mailbox', mailboxOf(email), MOST.mailbox],
      ['all', '', MOST.all],
    ] as const;

    const answer = await orUndone<Asked>(store, async (db) => {
      if (await repeats.spend(db, `same:${same.digest('base64url')}`, 1))
        return { outcome: 'asked' };
      for (const [by, who, limit] of limits) {
        const wait = await caps.spend(db, `${by}:${who}`, limit);
        if (wait) {
          throw new Undone<Asked>({
            outcome: 'capped',
            by,
            retryAfterSeconds: Math.ceil(wait / SECOND),
          });
        }
      }
      await queue(db, email);
      return { outcome: 'asked' };
    });
    wake();
    return answer;
  }

  return {
    ask: ({ email, ...asked }, from) =>
      within({ email, from, asked }, async (db, email) => {
        const { site, notice, consent } = asked;
        const [id, expiresAt] = [newId(), stamp(Date.now() + REQUEST_LASTS)];
        await db
          .insertInto('reminder_request')
          .values({
            ...{ id, secret: newId(), email, email_key: folded(email), expires_at: expiresAt },
            site: JSON.stringify(site),
            notice: storable(notice),
            contact_consent: consent && storable(consent),
            // They are of use only for getting in touch.
            name: consent ? storable(asked.name) : '',
            phone: consent ? storable(asked.phone) : '',
          })
          .execute();
        const soon = stamp(Date.now() + DAY);
        await enqueue(db, { kind: CONFIRMATION, key: id, about: id, expiresAt: soon });
      }),

    askForLink: (email, from) =>
      within({ email, from }, async (db, email) => {
        const all = db.selectFrom('reminder_subscriber').select('id');
        const row = await all.where('email_key', '=', folded(email)).executeTakeFirst();
        const expiresAt = stamp(Date.now() + DAY);
        if (row) await enqueue(db, { kind: LOST_LINK, key: newId(), about: row.id, expiresAt });
      }),

    async pending(key) {
      const request = await requestFor(store, key, 'confirm');
      if (!request) return (await confirmedBy(store, key, 'confirm')) && { isConfirmed: true };
      const { email, site, contact_consent } = request;
      const mayContact = contact_consent !== null;
      return { isConfirmed: false, email, site: JSON.parse(site) as NewSite, mayContact };
    },

    async confirm(key) {
      const request = await requestFor(store, key, 'confirm');
      const fault = request && (await orUndone(store, (db) => confirm(db, request.id)));
      if (fault) return fault;
      const row = await confirmedBy(store, key, 'confirm');
      return row && { manageKey: keyOf(row, 'manage') };
    },
  };
}

/** What someone can do with the links in their mail. A key that opens nothing gives nothing. */
import type { Told } from '../../../domain/reminders/owed';
import { applyEdit, type Edit, type EditFault, type Site } from '../../../domain/reminders/sites';
import { stamp } from '../../../domain/time/clock';
import { todayInIndia } from '../../../domain/time/days';
import { storable } from '../../platform/text';
import { confirmedBy, keyOf, requestFor, subscriberFor } from './keys';
import { copyOf, erase, type Copy } from './privacy';
import type { Contact } from './sign-up';
import { lock, NOTHING_OWED, saveSites, sitesOf, toldOf, update, type Changes } from './subscriber';
import type { Store, SubscriberRow, SubscriberState } from './tables';
import { noteWithdrawal } from './withdrawn';

export interface Subscription extends Contact {
  email: string;
  state: SubscriberState;
  sites: Site[];
  told: Told;
  changedAt: string;
  feedKey: string;
  stopKey: string;
}

/** All but `feed` and the two that stop take the key of the private page. */
export interface OwnLink {
  open(key: string): Promise<Subscription | undefined>;
  edit(key: string, edit: Edit): Promise<'saved' | EditFault | undefined>;
  setContact(key: string, contact: Contact): Promise<'saved' | undefined>;
  /** Mails them again, after they unsubscribed or their address was paused. */
  resume(key: string): Promise<'saved' | undefined>;
  copy(key: string): Promise<Copy | undefined>;
  erase(key: string): Promise<'erased' | undefined>;
  feed(feedKey: string): Promise<Pick<Subscription, 'sites' | 'changedAt'> | undefined>;
  /** Whether there is still something for this key to stop. It changes nothing. */
  canStop(stopKey: string): Promise<boolean | undefined>;
  /** Ends their mail and the firm's leave to contact them. An unconfirmed sign-up is erased. */
  stop(stopKey: string): Promise<'stopped' | 'erased' | undefined>;
}

const NO_CONTACT = { contact_consent: null, contact_consent_at: null, name: '', phone: '' };

export function createOwnLink(store: Store): OwnLink {
  async function withRow<Result>(
    key: string,
    work: (row: SubscriberRow) => Result | Promise<Result>,
  ): Promise<Result | undefined> {
    const row = await subscriberFor(store, key, 'manage');
    return row && work(row);
  }

  async function change(row: SubscriberRow, changes: Changes): Promise<'saved'> {
    if (changes.contact_consent === null) await noteWithdrawal(store, row);
    await update(store, row.id, { ...changes, changed_at: stamp() });
    return 'saved';
  }

  /** The key in a confirmation stands for the sign-up, and then for the subscriber that it made. */
  async function stoppedBy(key: string): Promise<{ row?: SubscriberRow; requestId?: string }> {
    const request = await requestFor(store, key, 'stop');
    if (request) return { requestId: request.id };
    const row = await subscriberFor(store, key, 'stop');
    return { row: row ?? (await confirmedBy(store, key, 'stop')) };
  }

  return {
    open: (key) =>
      withRow(key, (row) => ({
        ...{ email: row.email, name: row.name, phone: row.phone, consent: row.contact_consent },
        ...{ state: row.state, sites: sitesOf(row), told: toldOf(row), changedAt: row.changed_at },
        ...{ feedKey: keyOf(row, 'feed'), stopKey: keyOf(row, 'stop') },
      })),

    edit: (key, edit) =>
      withRow(key, ({ id }) =>
        store.transaction().execute(async (db) => {
          const row = await lock(db, id);
          const sites = row && applyEdit(sitesOf(row), edit, todayInIndia());
          if (!Array.isArray(sites)) return sites;
          await saveSites(db, id, sites);
          return 'saved' as const;
        }),
      ),

    setContact: (key, { name, phone, consent }) =>
      withRow(key, (row) => {
        if (!consent) return change(row, NO_CONTACT);
        const agreed = { contact_consent: storable(consent), contact_consent_at: stamp() };
        return change(row, { ...agreed, name: storable(name), phone: storable(phone) });
      }),

    resume: (key) => withRow(key, (row) => change(row, { state: 'active' })),
    copy: (key) => withRow(key, (row) => copyOf(store, row)),
    erase: (key) =>
      withRow(key, async (row) => {
        await erase(store, [row.id]);
        return 'erased' as const;
      }),

    async feed(key) {
      const row = await subscriberFor(store, key, 'feed');
      return row && { sites: sitesOf(row), changedAt: row.changed_at };
    },

    async canStop(key) {
      const { row, requestId } = await stoppedBy(key);
      return row ? row.state !== 'stopped' : requestId ? true : undefined;
    },

    async stop(key) {
      const { row, requestId } = await stoppedBy(key);
      if (requestId) return erase(store, [requestId]).then(() => 'erased');
      if (row) await change(row, { state: 'stopped', ...NO_CONTACT, ...NOTHING_OWED });
      return row && 'stopped';
    },
  };
}

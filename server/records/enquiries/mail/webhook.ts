/** Tells a CRM of each new lead and each change of status. docs/webhook.md gives the contract. */
import { ARRIVAL_FIELDS } from '../../../../domain/leads/arrival';
import { enqueue, readBacklog, type Backlog } from '../../../mail/messages';
import { startSending, type OutboxOptions, type Send, type Sending } from '../../../mail/outbox';
import { webhook, type WebhookEvent } from '../../../mail/standard-webhooks';
import type { Message } from '../../../mail/table';
import type { Webhook } from '../../../platform/settings';
import type { Answer } from '../enquiry';
import { TO_CRM, type EnquiryRow, type EventRow, type NewRow, type Store } from '../tables';

/** A message's key is its lead's id if the lead is new, and otherwise the id of the change. */
const queue = (db: Store, about: string, key: string, held = false): Promise<boolean> =>
  enqueue(db, { kind: TO_CRM, key, about, held });

export async function queueLead(db: Store, { id, kind, status }: NewRow): Promise<void> {
  if (kind === 'enquiry' && status !== 'spam') await queue(db, id, id);
}

/** Call it after the lead's messages have been held as spam, or let go. */
export async function queueChange(db: Store, change: EventRow): Promise<void> {
  const { enquiry_id: id, was, became } = change;
  const lead = await db
    .selectFrom('enquiry')
    .select(['kind', 'suspicion'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (lead?.kind !== 'enquiry') return;
  // What was held on arrival becomes a lead only now.
  if (was === 'spam' && lead.suspicion) await queue(db, id, id);

  const first = await db
    .selectFrom('outbox')
    .select(['state', 'claim'])
    .where('kind', '=', TO_CRM)
    .where('key', '=', id)
    .executeTakeFirst();
  // A CRM is told that a lead is spam only if it has been told of the lead.
  const isUntold = first?.state === 'held' && first.claim === null;
  await queue(db, id, change.id, became === 'spam' && isUntold);
}

function leadOf(row: EnquiryRow, siteUrl: string): object {
  const { id, reference, status, name, email, city, subject, message, service, form } = row;
  return {
    ...{ id, reference, url: `${siteUrl}/staff/inbox/${id}`, receivedAt: row.received_at, status },
    ...{ name, email, phone: row.number, city, subject, message, service, form },
    answers: JSON.parse(row.answers) as Answer[],
    page: row.page,
    checkerResult: row.checker_result,
    addedBy: row.added_by,
    source: row.source,
    campaign: row.campaign,
    arrival: Object.fromEntries(ARRIVAL_FIELDS.map((field) => [field, row[field]])),
    quotedRupees: row.quoted_rupees,
    nextActionOn: row.next_action_on,
    lostReason: row.lost_reason,
  };
}

async function readEvent(
  store: Store,
  { about, key }: Message,
  siteUrl: string,
): Promise<WebhookEvent | undefined> {
  const row = await store
    .selectFrom('enquiry')
    .selectAll()
    .where('id', '=', about)
    .where('locked_until', 'is', null)
    .executeTakeFirst();
  if (!row) return undefined;
  const lead = leadOf(row, siteUrl);
  if (key === about) return { type: 'lead.created', timestamp: row.received_at, data: { lead } };

  const change = await store
    .selectFrom('enquiry_event')
    .selectAll()
    .where('id', '=', key)
    .executeTakeFirst();
  if (!change) return undefined;
  const { changed_at: timestamp, was, became } = change;
  return { type: 'lead.status_changed', timestamp, data: { was, became, lead } };
}

export function startPostingLeads(
  to: Webhook,
  siteUrl: () => string,
  options: OutboxOptions,
): Sending {
  const transport = webhook(to, options.timings);
  const send: Send = async (message, cutOff) => {
    const event = await readEvent(options.records as Store, message, siteUrl());
    return event && transport(event, message.id, cutOff);
  };
  const ready = (): Promise<Send> => Promise.resolve(send);
  // One at a time, so that a CRM which is well gets them in the order in which they happened.
  const courier = { kind: TO_CRM, noun: 'An update for the CRM', verb: 'sent', parallel: 1, ready };
  return startSending(courier, options);
}

export interface WebhookState extends Backlog {
  /** Why the newest update that waits for staff was given up on. */
  stuckBecause?: string;
}

export async function readWebhookState(store: Store): Promise<WebhookState> {
  const stuck = await store
    .selectFrom('outbox')
    .select('last_error')
    .where('kind', '=', TO_CRM)
    .where('state', '=', 'stuck')
    .orderBy('created_at', 'desc')
    .limit(1)
    .executeTakeFirst();
  return { ...(await readBacklog(store, TO_CRM)), stuckBecause: stuck?.last_error ?? undefined };
}

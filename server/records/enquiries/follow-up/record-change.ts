import { randomUUID } from 'node:crypto';
import { stamp } from '../../../../domain/time/clock';
import { hold, requeue } from '../../../mail/messages';
import { storable } from '../../../platform/text';
import type { Announcer } from '../announcer';
import type { Status } from '../enquiry';
import type { EventRow, Store } from '../tables';

/** A line of a timeline. An owner is kept by name, and what is not set is ''. */
export interface Change extends Pick<EventRow, 'id' | 'author' | 'field' | 'was' | 'became'> {
  at: string;
}

export function readChanges(db: Store, enquiryId: string): Promise<Change[]> {
  return db
    .selectFrom('enquiry_event')
    .select(['id', 'changed_at as at', 'author', 'field', 'was', 'became'])
    .where('enquiry_id', '=', enquiryId)
    .orderBy('changed_at')
    .execute();
}

/** Adds a line to an enquiry's timeline, always after the lines that are there. */
export async function recordEvent(
  db: Store,
  change: Omit<EventRow, 'id' | 'changed_at'>,
): Promise<EventRow> {
  const { last } = await db
    .selectFrom('enquiry_event')
    .select((row) => row.fn.max<string | null>('changed_at').as('last'))
    .where('enquiry_id', '=', change.enquiry_id)
    .executeTakeFirstOrThrow();
  const changed_at = stamp(Math.max(Date.now(), last ? Date.parse(last) + 1 : 0));
  const event = { ...change, author: storable(change.author), id: randomUUID(), changed_at };
  await db.insertInto('enquiry_event').values(event).execute();
  return event;
}

/** Marking it as spam holds its mail, and any other status lets held mail go. */
export async function recordStatus(
  db: Store,
  announcer: Announcer,
  change: { enquiry_id: string; author: string; was: Status; became: Status },
): Promise<void> {
  const { enquiry_id: id, became: status } = change;
  const event = await recordEvent(db, { ...change, field: 'status' });
  const isContact = (one: Status): boolean => one === 'contacted' || one === 'won';
  await db
    .updateTable('enquiry')
    .set((row) => ({
      status,
      won_at: status === 'won' ? event.changed_at : null,
      // One that was contacted before times were kept stays without one.
      ...(isContact(status) &&
        !isContact(change.was) && {
          contacted_at: row.fn.coalesce('contacted_at', row.val(event.changed_at)),
        }),
    }))
    .where('id', '=', id)
    .execute();
  if (status === 'spam') await hold(db, id);
  else await requeue(db, { about: id }, ['held']);
  await announcer.statusChanged(db, event);
}

import { randomUUID } from 'node:crypto';
import { stamp } from '../../../../domain/time/clock';
import { hasTable } from '../../../platform/storage/migrate';
import type { HandOver } from '../../staff/people';
import { BY_THE_SITE, type EventRow, type Store } from '../tables';

const INSERTED_AT_ONCE = 500;

/** Leaves a leaver's leads with no owner, and each one's timeline saying whose it was. */
export const unassignLeads: HandOver = async (transaction, { id, name }) => {
  const db = transaction as unknown as Store;
  // The command line can manage people before the site has ever started.
  if (!(await hasTable(db, 'enquiry_routing'))) return;
  await db.deleteFrom('enquiry_routing').where('owner_id', '=', id).execute();
  const leads = await db
    .updateTable('enquiry')
    .set('owner_id', null)
    .where('owner_id', '=', id)
    .returning('id')
    .execute();

  const change = { changed_at: stamp(), author: BY_THE_SITE, was: name, became: '' };
  const events = leads.map((lead): EventRow => ({
    ...change,
    id: randomUUID(),
    enquiry_id: lead.id,
    field: 'owner',
  }));
  while (events.length > 0) {
    await db.insertInto('enquiry_event').values(events.splice(0, INSERTED_AT_ONCE)).execute();
  }
};

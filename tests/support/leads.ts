import { unassignLeads } from '../../server/records/enquiries/follow-up/leaver';
import { openStaff, type Role } from '../../server/records/staff';
import { openTestEnquiries } from './enquiries';
import type { TestDatabase } from './records';
import { done } from './staff';

/** Enquiries with two consultants and an editor, each with their own inbox. */
export async function openTestTeam(database: TestDatabase) {
  const opened = await openTestEnquiries(database, {}, async () => undefined);
  // On a connection of its own, as the command line has. SQLite's would block this one thread.
  const records = database.databaseUrl ? await database.connect() : database.records;
  const staff = await openStaff(records, {}, unassignLeads);

  async function take(name: string, role: Role) {
    const { person } = done(await staff.invite({ email: `${name}@firm.example`, name, role }));
    return { ...person, inbox: opened.enquiries.inboxOf(person) };
  }

  /** Each change to a lead, as `author: field was > became`. */
  const timeline = async (id: string) =>
    (await opened.inbox.history(id)).changes.map(
      ({ author, field, was, became }) => `${author}: ${field} ${was} > ${became}`,
    );

  return {
    ...{ ...opened, staff, timeline },
    asha: await take('Asha', 'consultant'),
    ravi: await take('Ravi', 'consultant'),
    meera: await take('Meera', 'editor'),
  };
}

import { mayEdit } from '../../../domain/roles';
import { draftIdOf } from '../../../domain/document-ids';
import type { DatasetAccess, DatasetUser } from '../../dataset';
import type { Staff, StaffMember } from '.';
import { headersOf } from './origin';

const SETTINGS_ID = 'siteSettings';

function asUser({ id, name, email, role }: StaffMember): DatasetUser {
  return { id, name, email, role: role === 'admin' ? 'administrator' : 'editor' };
}

/** Enquiries go to the address in Settings, so whoever can change it can read them all. */
const refuseWrite: NonNullable<DatasetAccess['refuseWrite']> = (user, before, after, stored) => {
  if (user.role === 'administrator') return undefined;
  if ((after ?? before)?._id === SETTINGS_ID && after?.email !== before?.email) {
    return 'Only an admin can publish a change to the e-mail address in Settings.';
  }
  // A draft may keep the address that it has, or go back to the published one.
  const allowed = [before ?? stored(SETTINGS_ID), stored(SETTINGS_ID)].map(
    (settings) => settings?.email,
  );
  if (after?._id === draftIdOf(SETTINGS_ID) && !allowed.includes(after.email)) {
    return 'Only an admin can change the e-mail address in Settings.';
  }
  return undefined;
};

/** Lets editors and admins into the embedded dataset. To it, a consultant is a stranger. */
export function datasetAccess(staff: Staff): DatasetAccess {
  return {
    async identify(req) {
      const member = await staff.identify(headersOf(req));
      return member && mayEdit(member) ? asUser(member) : undefined;
    },
    async findUsers(ids) {
      const former = (await staff.formerPeople()).map(({ id, name }) => ({
        id,
        name: `${name} (removed)`,
      }));
      // A consultant may once have edited, and the history still names them.
      const present = (await staff.people()).map((person) =>
        mayEdit(person) ? asUser(person) : { id: person.id, name: person.name },
      );
      return [...present, ...former].filter(({ id }) => ids.includes(id));
    },
    async signOut(req, res) {
      res.append('Set-Cookie', staff.signedOutCookie);
      await staff.signOut(headersOf(req));
    },
    isOwnOrigin: (req) => staff.isOwnOrigin(headersOf(req)),
    refuseWrite,
  };
}

import type { DatasetAccess, DatasetUser } from '../dataset';
import type { Staff, StaffMember } from '.';
import { headersOf } from './node-headers';

const SETTINGS_ID = 'siteSettings';

function asUser({ id, name, email, role }: StaffMember): DatasetUser {
  return { id, name, email, role: role === 'admin' ? 'administrator' : 'editor' };
}

/** Enquiries go to the address in Settings, so whoever can change it can read them all. */
const refuseWrite: NonNullable<DatasetAccess['refuseWrite']> = (user, before, after, stored) => {
  if (user.role === 'administrator' || after?.email === before?.email) return undefined;
  const id = (after ?? before)?._id;
  if (id === SETTINGS_ID) {
    return 'Only an admin can publish a change to the e-mail address in Settings.';
  }
  // An editor may still start a draft from the published settings, go back to them, or discard it.
  if (id === `drafts.${SETTINGS_ID}` && after && after.email !== stored(SETTINGS_ID)?.email) {
    return 'Only an admin can change the e-mail address in Settings.';
  }
  return undefined;
};

/** Lets staff into the embedded dataset with their sign-in cookie. */
export function datasetAccess(staff: Staff): DatasetAccess {
  return {
    async identify(req) {
      const member = await staff.identify(headersOf(req));
      return member && asUser(member);
    },
    findUsers: async (ids) =>
      (await staff.people()).filter(({ id }) => ids.includes(id)).map(asUser),
    async signOut(req, res) {
      res.append('Set-Cookie', await staff.signOut(headersOf(req)));
    },
    isOwnOrigin: (req) => staff.isOwnOrigin(headersOf(req)),
    refuseWrite,
  };
}

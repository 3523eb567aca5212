import { Refusal } from '../../platform/refusal';
import type { Settings } from '../../platform/settings';
import { storePassword } from './credentials';
import { readNewMember } from './details';
import { addAdmin, issueLink, type OneTimeLink } from './links';
import { checkNewPassword, hashPassword } from './passwords';
import { isWorkingAdmin, listPeople } from './people';
import { exclusively, type StaffDb } from './tables';

async function hasAdmin(db: StaffDb): Promise<boolean> {
  return (await listPeople(db)).some(isWorkingAdmin);
}

/**
 * Makes sure that someone can sign in: the admin in the settings, or whoever opens the set-up
 * link that this returns. Once there is an admin it does nothing, so a restart never undoes a
 * changed password or brings back a removed person.
 */
export async function ensureAdmin(
  db: StaffDb,
  given: Settings['admin'],
): Promise<OneTimeLink | undefined> {
  if (await hasAdmin(db)) return undefined;
  if (!given) {
    return exclusively(db, async (db) =>
      (await hasAdmin(db)) ? undefined : issueLink(db, 'set-up'),
    );
  }

  const admin = readNewMember({ email: given.email, role: 'admin' });
  if ('problem' in admin) throw new Refusal(`ADMIN_EMAIL: ${admin.problem}`);
  const weak = checkNewPassword(given.password, admin.email);
  if (weak) throw new Refusal(`ADMIN_PASSWORD: ${weak.problem}`);
  const hash = await hashPassword(given.password);

  await exclusively(db, async (db) => {
    // Instances that start together all come this far.
    if (!(await hasAdmin(db))) await storePassword(db, await addAdmin(db, admin), hash);
  });
  return undefined;
}

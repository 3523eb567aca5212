import { storePassword } from './credentials';
import { readName, readNewMember, type StaffMember, type Problem } from './details';
import { checkNewPassword, hashPassword } from './passwords';
import { startSession, type SignIn } from './sessions';
import { DAY } from '../../../domain/time/clock';
import { exclusively, fromNow, type LinkPurpose, type StaffDb } from './tables';
import { digest, newToken } from './tokens';

const LIFETIMES: Record<LinkPurpose, number> = { 'set-up': DAY, invitation: 7 * DAY, reset: DAY };

const SPENT: Problem = { problem: 'This link has expired or has already been used.' };

export interface OneTimeLink {
  purpose: LinkPurpose;
  /** From the root of the site. The token is in the query, which request logs leave out. */
  path: string;
  expiresAt: string;
}

/** What a link is good for. A set-up link has no person yet. */
export interface OpenLink {
  purpose: LinkPurpose;
  member?: StaffMember;
}

/** Makes a link, and ends the person's earlier ones. */
export async function issueLink(
  db: StaffDb,
  purpose: LinkPurpose,
  { memberId, issuedBy }: { memberId?: string; issuedBy?: string } = {},
): Promise<OneTimeLink> {
  const token = newToken();
  const expiresAt = fromNow(LIFETIMES[purpose]);
  await db.deleteFrom('staff_link').where('expires_at', '<=', fromNow()).execute();
  if (memberId) await db.deleteFrom('staff_link').where('member_id', '=', memberId).execute();
  await db
    .insertInto('staff_link')
    .values({
      token_hash: digest(token),
      purpose,
      member_id: memberId,
      issued_by: issuedBy,
      expires_at: expiresAt,
    })
    .execute();
  return { purpose, path: `/staff/welcome?token=${token}`, expiresAt };
}

/** Looking does not spend a link: chat apps fetch it to draw a preview. */
export async function readLink(db: StaffDb, token: string): Promise<OpenLink | undefined> {
  const link = await db
    .selectFrom('staff_link')
    .select(['purpose', 'member_id'])
    .where('token_hash', '=', digest(token))
    .where('expires_at', '>', fromNow())
    .executeTakeFirst();
  if (!link) return undefined;
  if (!link.member_id) return { purpose: link.purpose };

  const member = await db
    .selectFrom('staff_member')
    .select(['id', 'email', 'name', 'role'])
    .where('id', '=', link.member_id)
    .executeTakeFirst();
  return member && { purpose: link.purpose, member };
}

/** Adds an admin, or makes one of the person with that address. */
export function addAdmin(db: StaffDb, admin: StaffMember): Promise<StaffMember> {
  return db
    .insertInto('staff_member')
    .values(admin)
    .onConflict((conflict) => conflict.column('email').doUpdateSet({ role: 'admin' }))
    .returning(['id', 'email', 'name', 'role'])
    .executeTakeFirstOrThrow();
}

export interface Welcome {
  name: string;
  /** Read only for a set-up link. */
  email: string;
  password: string;
}

/** Spends a link: the person chooses their password and is signed in. */
export async function redeemLink(
  db: StaffDb,
  token: string,
  typed: Welcome,
): Promise<SignIn | Problem> {
  const link = await readLink(db, token);
  if (!link) return SPENT;
  const name = readName(typed.name);
  if (typeof name !== 'string') return name;
  const person = link.member ?? readNewMember({ email: typed.email, name, role: 'admin' });
  if ('problem' in person) return person;
  const weak = checkNewPassword(typed.password, person.email);
  if (weak) return weak;
  const hash = await hashPassword(typed.password);

  return exclusively(db, async (db) => {
    // Someone else may have spent it while the password was being hashed.
    const still = await readLink(db, token);
    if (!still) return SPENT;
    const member = still.member ?? (await addAdmin(db, person));
    await db.updateTable('staff_member').set({ name }).where('id', '=', member.id).execute();
    await storePassword(db, member, hash);
    return startSession(db, { ...member, name });
  });
}

import { tidyEmail, type StaffMember, type Problem } from './details';
import { checkNewPassword, hashPassword, MAX_PASSWORD_LENGTH, passwordMatches } from './passwords';
import { startSession, type SignIn } from './sessions';
import { exclusively, type StaffDb } from './tables';
import { countAttempt, forgiveAccount, forgiveAttempt, type Attempt } from './throttle';

export type Credentials = Attempt & { password: string };

const WRONG: Problem = { problem: 'That e-mail address and password do not match.' };

/** Runs `then` for the person whose password this is, unless it was changed during the check. */
async function withPassword(
  db: StaffDb,
  { password, address, ...typed }: Credentials,
  then: (db: StaffDb, member: StaffMember) => Promise<SignIn>,
): Promise<SignIn | Problem> {
  const email = tidyEmail(typed.email);
  const throttled = await countAttempt(db, { email, address });
  if (throttled) return throttled;
  if (password.length > MAX_PASSWORD_LENGTH) return WRONG;

  const account = await db
    .selectFrom('staff_member')
    .select('password_hash')
    .where('email', '=', email)
    .executeTakeFirst();
  const hash = account?.password_hash ?? null;
  if (!(await passwordMatches(password, hash))) return WRONG;
  await forgiveAttempt(db, { email, address });

  return exclusively(db, async (db) => {
    const member = await db
      .selectFrom('staff_member')
      .select(['id', 'email', 'name', 'role'])
      .where('email', '=', email)
      .where('password_hash', '=', hash)
      .executeTakeFirst();
    return member ? then(db, member) : WRONG;
  });
}

export function signIn(db: StaffDb, credentials: Credentials): Promise<SignIn | Problem> {
  return withPassword(db, credentials, startSession);
}

/** Stores a new password, and ends the person's sign-ins and links from before it. */
export async function storePassword(db: StaffDb, member: StaffMember, hash: string): Promise<void> {
  await db
    .updateTable('staff_member')
    .set('password_hash', hash)
    .where('id', '=', member.id)
    .execute();
  await db.deleteFrom('staff_session').where('member_id', '=', member.id).execute();
  await db.deleteFrom('staff_link').where('member_id', '=', member.id).execute();
  await forgiveAccount(db, member.email);
  // An admin can sign in now, so the site needs no setting up.
  if (member.role === 'admin') {
    await db.deleteFrom('staff_link').where('purpose', '=', 'set-up').execute();
  }
}

export async function changePassword(
  db: StaffDb,
  current: Credentials,
  password: string,
): Promise<SignIn | Problem> {
  const weak = checkNewPassword(password, current.email);
  if (weak) return weak;
  const hash = await hashPassword(password);
  const result = await withPassword(db, current, async (db, member) => {
    await storePassword(db, member, hash);
    return startSession(db, member);
  });
  return result === WRONG
    ? { field: 'current', problem: 'That is not your current password.' }
    : result;
}

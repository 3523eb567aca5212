import { MINUTE } from '../../../domain/time/clock';
import { eraseMessages } from '../../mail/messages';
import type { State } from '../../mail/table';
import {
  readName,
  readNewMember,
  readRole,
  tidyEmail,
  type StaffMember,
  type TypedDetails,
  type Problem,
} from './details';
import { copyLink, issueLink, LIFETIMES, queueLink, type PersonalLink } from './links';
import { exclusively, fromNow, LINK_MAIL, type LinkPurpose, type StaffDb } from './tables';

const MAX_PEOPLE = 500;
/** The same invitation within this time is a double click, or a retry after a lost answer. */
const REPEATED_WITHIN = 10 * MINUTE;

export interface Person extends StaffMember {
  /** False until they have accepted their invitation. */
  joined: boolean;
  signedInAt: string | null;
  /**
   * How the mailing of their newest link stands, while that link still works. It is `unsent` when
   * it is known not to have gone and the site is not trying: a `stuck` one may have gone.
   */
  linkMail?: { state: State | 'unsent'; error: string | null };
}

/** Who makes a link, which is the operator when `by` is missing, and whether it is mailed. */
export interface Issuer {
  by?: string;
  mails: boolean;
}

interface StoredMail {
  state: State;
  error: string | null;
  answer: string | null;
}

function standingOf({ state, error, answer }: StoredMail, canMail: boolean): Person['linkMail'] {
  if (state === 'waiting' && !canMail) return { state: 'unsent', error: 'SMTP is not set up.' };
  return { state: state === 'stuck' && answer ? 'unsent' : state, error };
}

export async function listPeople(db: StaffDb, canMail = true): Promise<Person[]> {
  const rows = await db.selectFrom('staff_member').selectAll().execute();
  const mails = await db
    .selectFrom('staff_link')
    .innerJoin('outbox', 'key', 'token_hash')
    .select(['about', 'state', 'last_error as error', 'last_answer as answer'])
    .where('kind', '=', LINK_MAIL)
    .where('staff_link.expires_at', '>', fromNow())
    .orderBy('created_at')
    .execute();
  const newestMail = new Map(mails.map((mail) => [mail.about, standingOf(mail, canMail)]));
  return rows
    .map(({ password_hash, signed_in_at, ...member }) => ({
      ...member,
      joined: password_hash !== null,
      signedInAt: signed_in_at,
      linkMail: newestMail.get(member.id),
    }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

export function isWorkingAdmin({ role, joined }: Person): boolean {
  return role === 'admin' && joined;
}

async function linkFor(
  db: StaffDb,
  person: StaffMember,
  purpose: LinkPurpose,
  { by, mails }: Issuer,
): Promise<PersonalLink> {
  const link = await issueLink(db, purpose, { memberId: person.id, issuedBy: by });
  if (mails) await queueLink(db, link, person.id);
  return { person, link };
}

/** The link that this admin has just made for them, under a new token and with no second mail. */
async function justInvited(
  db: StaffDb,
  { id }: Person,
  by: string,
): Promise<PersonalLink | undefined> {
  const link = await db
    .selectFrom('staff_link')
    .select('token_hash')
    .where((row) => row.and({ member_id: id, issued_by: by, purpose: 'invitation' }))
    .where('expires_at', '>', fromNow(LIFETIMES.invitation - REPEATED_WITHIN))
    .executeTakeFirst();
  return link && copyLink(db, link.token_hash);
}

export async function invite(
  db: StaffDb,
  typed: TypedDetails,
  issuer: Issuer,
): Promise<PersonalLink | Problem> {
  const person = readNewMember(typed);
  if ('problem' in person) return person;
  return exclusively<PersonalLink | Problem>(db, async (db) => {
    const people = await listPeople(db);
    const known = people.find(({ email }) => email === person.email);
    if (known) {
      const isSame = known.name === person.name && known.role === person.role;
      const again = isSame && issuer.by ? await justInvited(db, known, issuer.by) : undefined;
      const cure = known.joined ? 'Reset password' : 'New invitation';
      // Only the People page names an issuer. The operator is at the command line.
      const how = issuer.by ? `press "${cure}" under their name` : 'run "ermc staff reset"';
      const problem = `${person.email} is already here. For a new link, ${how}.`;
      return again ?? { field: 'email', problem };
    }
    if (people.length >= MAX_PEOPLE) {
      return { problem: `There can be at most ${MAX_PEOPLE} people. Remove someone first.` };
    }
    await db.insertInto('staff_member').values(person).execute();
    return linkFor(db, person, 'invitation', issuer);
  });
}

function withPerson<Result>(
  db: StaffDb,
  typedEmail: string,
  change: (db: StaffDb, person: Person, isOnlyAdmin: boolean) => Promise<Result | Problem>,
): Promise<Result | Problem> {
  const email = tidyEmail(typedEmail);
  return exclusively(db, async (db) => {
    const people = await listPeople(db);
    const person = people.find((other) => other.email === email);
    if (!person) return { problem: `Nobody here has the address ${email}.`, isAbsent: true };
    return change(db, person, isWorkingAdmin(person) && people.filter(isWorkingAdmin).length === 1);
  });
}

function onlyAdmin({ email }: Person): Problem {
  return { problem: `${email} is the only admin. Make someone else an admin first.` };
}

/** A link to choose a new password. The old password works until the link is used. */
export function reset(db: StaffDb, email: string, issuer: Issuer): Promise<PersonalLink | Problem> {
  return withPerson(db, email, (db, person) =>
    linkFor(db, person, person.joined ? 'reset' : 'invitation', issuer),
  );
}

/** Sees to what a leaver had in hand, in the transaction that removes them. */
export type HandOver = (db: StaffDb, leaver: Named) => Promise<void>;

/** Their sign-ins go with them, and so does every link that they made for others. */
export function remove(db: StaffDb, email: string, handOver?: HandOver): Promise<Person | Problem> {
  return withPerson<Person>(db, email, async (db, person, isOnlyAdmin) => {
    if (isOnlyAdmin) return onlyAdmin(person);
    await db.deleteFrom('staff_member').where('id', '=', person.id).execute();
    await eraseMessages(db, [person.id]);
    await handOver?.(db, person);
    const { id, name, joined } = person;
    if (joined) await db.insertInto('former_staff').values({ id, name }).execute();
    return person;
  });
}

export type Named = Pick<StaffMember, 'id' | 'name'>;

export function formerPeople(db: StaffDb): Promise<Named[]> {
  return db.selectFrom('former_staff').select(['id', 'name']).execute();
}

export async function setRole(
  db: StaffDb,
  email: string,
  typedRole: string,
): Promise<Person | Problem> {
  const role = readRole(typedRole);
  if (typeof role !== 'string') return role;
  return withPerson<Person>(db, email, async (db, person, isOnlyAdmin) => {
    if (role !== 'admin') {
      if (isOnlyAdmin) return onlyAdmin(person);
      // A link that they kept for another admin's account would give the role back.
      await db.deleteFrom('staff_link').where('issued_by', '=', person.id).execute();
    }
    await db.updateTable('staff_member').set({ role }).where('id', '=', person.id).execute();
    return { ...person, role };
  });
}

export async function rename(
  db: StaffDb,
  email: string,
  typedName: string,
): Promise<Person | Problem> {
  const name = readName(typedName);
  if (typeof name !== 'string') return name;
  return withPerson(db, email, async (db, person) => {
    await db.updateTable('staff_member').set({ name }).where('id', '=', person.id).execute();
    return { ...person, name };
  });
}

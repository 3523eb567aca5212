import {
  readName,
  readNewMember,
  readRole,
  tidyEmail,
  type StaffMember,
  type TypedDetails,
  type Problem,
} from './details';
import { issueLink, type OneTimeLink } from './links';
import { exclusively, type StaffDb } from './tables';

const MAX_PEOPLE = 500;

export interface Person extends StaffMember {
  /** False until they have accepted their invitation. */
  joined: boolean;
  signedInAt: string | null;
}

export interface PersonalLink {
  person: StaffMember;
  link: OneTimeLink;
}

export async function listPeople(db: StaffDb): Promise<Person[]> {
  const rows = await db.selectFrom('staff_member').selectAll().execute();
  return rows
    .map(({ password_hash, signed_in_at, ...member }) => ({
      ...member,
      joined: password_hash !== null,
      signedInAt: signed_in_at,
    }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

export function isWorkingAdmin({ role, joined }: Person): boolean {
  return role === 'admin' && joined;
}

export async function invite(
  db: StaffDb,
  typed: TypedDetails,
  issuedBy?: string,
): Promise<PersonalLink | Problem> {
  const person = readNewMember(typed);
  if ('problem' in person) return person;
  return exclusively<PersonalLink | Problem>(db, async (db) => {
    const people = await listPeople(db);
    if (people.some(({ email }) => email === person.email)) {
      const problem = `${person.email} is already here. Reset them to get a new link.`;
      return { field: 'email', problem };
    }
    if (people.length >= MAX_PEOPLE) {
      return { problem: `There can be at most ${MAX_PEOPLE} people. Remove someone first.` };
    }
    await db.insertInto('staff_member').values(person).execute();
    return { person, link: await issueLink(db, 'invitation', { memberId: person.id, issuedBy }) };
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
    if (!person) return { problem: `Nobody here has the address ${email}.` };
    return change(db, person, isWorkingAdmin(person) && people.filter(isWorkingAdmin).length === 1);
  });
}

function onlyAdmin({ email }: Person): Problem {
  return { problem: `${email} is the only admin. Make someone else an admin first.` };
}

/** A link to choose a new password. The old password works until the link is used. */
export function reset(
  db: StaffDb,
  email: string,
  issuedBy?: string,
): Promise<PersonalLink | Problem> {
  return withPerson(db, email, async (db, person) => {
    const purpose = person.joined ? 'reset' : 'invitation';
    return { person, link: await issueLink(db, purpose, { memberId: person.id, issuedBy }) };
  });
}

/** Their sign-ins go with them, and so does every link that they made for others. */
export function remove(db: StaffDb, email: string): Promise<Person | Problem> {
  return withPerson<Person>(db, email, async (db, person, isOnlyAdmin) => {
    if (isOnlyAdmin) return onlyAdmin(person);
    await db.deleteFrom('staff_member').where('id', '=', person.id).execute();
    return person;
  });
}

export async function setRole(
  db: StaffDb,
  email: string,
  typedRole: string,
): Promise<Person | Problem> {
  const role = readRole(typedRole);
  if (typeof role !== 'string') return role;
  return withPerson<Person>(db, email, async (db, person, isOnlyAdmin) => {
    if (role === 'editor') {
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

import { randomBytes } from 'node:crypto';
import { ROLES, type Role } from '../../../domain/roles';
import { oneOf } from '../../../domain/indian-format';

export interface StaffMember {
  id: string;
  email: string;
  name: string;
  role: Role;
}

const MAX_EMAIL_LENGTH = 254;
const MAX_NAME_LENGTH = 100;
const MAILBOX = /^[^\s\p{C}@<>,;]+@[^\s\p{C}@<>,;]+$/u;

/** An address as stored. Phones capitalise it, and pasting brings spaces and invisible marks. */
export function tidyEmail(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\p{Cc}\p{Cf}]/gu, '')
    .trim()
    .toLowerCase();
}

export function readEmail(typed: string): string | Problem {
  const email = tidyEmail(typed);
  return email.length <= MAX_EMAIL_LENGTH && MAILBOX.test(email)
    ? email
    : { field: 'email', problem: 'Enter an e-mail address, such as name@example.com.' };
}

export function readName(typed: string): string | Problem {
  const name = typed.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  if (!name) return { field: 'name', problem: 'Enter a name.' };
  return name.length > MAX_NAME_LENGTH
    ? { field: 'name', problem: `The name must have at most ${MAX_NAME_LENGTH} characters.` }
    : name;
}

export function readRole(typed: string): Role | Problem {
  return (
    ROLES.find((role) => role === typed.trim().toLowerCase()) ?? {
      field: 'role',
      problem: `The role must be ${oneOf([...ROLES])}.`,
    }
  );
}

export interface TypedDetails {
  email: string;
  /** Left empty, the start of the e-mail address stands in until the person gives one. */
  name?: string;
  role: string;
}

/** A new person, from what was typed about them. */
export function readNewMember(typed: TypedDetails): StaffMember | Problem {
  const email = readEmail(typed.email);
  if (typeof email !== 'string') return email;
  const name = readName(typed.name?.trim() || email.replace(/@.*/, '').slice(0, MAX_NAME_LENGTH));
  if (typeof name !== 'string') return name;
  const role = readRole(typed.role);
  if (typeof role !== 'string') return role;
  // The Studio puts ids in addresses and joins them with commas, so they stay plain.
  return { id: `p${randomBytes(8).toString('hex')}`, email, name, role };
}

/** Why something was not done, in words for the person who asked, with the input at fault. */
export interface Problem {
  problem: string;
  field?: 'name' | 'email' | 'role' | 'password' | 'current';
  /** Set when the only fault is too many attempts. */
  retryAfterSeconds?: number;
  /** Set when the only fault is that there is no such person. */
  isAbsent?: boolean;
}

import { mayEdit, type Role } from '../../../domain/roles';
import { DAY, SECOND } from '../../../domain/time/clock';
import type { Records } from '../../platform/storage/records';
import { readCookie, writeCookie } from '../../platform/cookies';
import type { Settings } from '../../platform/settings';
import { changePassword, signIn, type Credentials } from './credentials';
import type { StaffMember, TypedDetails, Problem } from './details';
import { ensureAdmin } from './first-admin';
import { requestReset } from './forgotten';
import {
  readLink,
  redeemLink,
  type OneTimeLink,
  type OpenLink,
  type PersonalLink,
  type Welcome,
} from './links';
import { isOwnOrigin } from './origin';
import { MIN_PASSWORD_LENGTH } from './passwords';
import {
  formerPeople,
  invite,
  listPeople,
  remove,
  rename,
  reset,
  setRole,
  type HandOver,
  type Named,
  type Person,
} from './people';
import { endSession, sessionMember, type SignIn } from './sessions';
import { openStaffTables } from './tables';
import type { Attempt } from './throttle';

export type { OneTimeLink, OpenLink, Person, PersonalLink, Problem, Role, StaffMember };

const SESSION_COOKIE = 'ermc_staff';
/** The most that browsers allow. The stored session decides when a sign-in really ends. */
const SESSION_COOKIE_SECONDS = (400 * DAY) / SECOND;

/** A request's headers, from Remix or from Node. */
export type RequestHeaders = Pick<Headers, 'get'>;

export interface SignedIn {
  member: StaffMember;
  /** The value for a Set-Cookie header. */
  cookie: string;
}

/** Staff accounts. Whoever calls the methods that manage people has checked the caller's role. */
export interface Staff {
  minPasswordLength: number;
  /** True when SMTP is set up: each new link is then mailed to its person. */
  mailsLinks: boolean;
  /** Returns a set-up link when there is no admin and the settings name none. */
  ensureAdmin(given?: { email: string; password: string }): Promise<OneTimeLink | undefined>;

  identify(headers: RequestHeaders): Promise<StaffMember | undefined>;
  isOwnOrigin(headers: RequestHeaders): boolean;
  signIn(credentials: Credentials): Promise<SignedIn | Problem>;
  signOut(headers: RequestHeaders): Promise<void>;
  /** The Set-Cookie value that removes the cookie. Send it even when `signOut` fails. */
  signedOutCookie: string;
  changePassword(current: Credentials, password: string): Promise<SignedIn | Problem>;
  /** For "Forgot your password?". Its answer never tells whether the account exists. */
  requestReset(request: Attempt): Promise<Problem | undefined>;
  readLink(token: string): Promise<OpenLink | undefined>;
  redeemLink(token: string, typed: Welcome): Promise<SignedIn | Problem>;

  /** Calls back when this process has ended some of a person's sign-ins, or their right to edit. */
  onSignInsEnded(listener: (memberId: string) => void): void;

  people(): Promise<Person[]>;
  /** Those who had joined, and were then removed. */
  formerPeople(): Promise<Named[]>;
  invite(typed: TypedDetails, by?: StaffMember): Promise<PersonalLink | Problem>;
  reset(email: string, by?: StaffMember): Promise<PersonalLink | Problem>;
  remove(email: string): Promise<Person | Problem>;
  setRole(email: string, role: string): Promise<Person | Problem>;
  rename(email: string, name: string): Promise<Person | Problem>;
}

/** Brings the tables up to date. It keeps nothing in memory, so any number of processes can share them. */
export async function openStaff(
  records: Records,
  { siteUrl, mail }: Partial<Pick<Settings, 'siteUrl' | 'mail'>> = {},
  handOver?: HandOver,
): Promise<Staff> {
  const mails = mail?.smtpUrl !== undefined;
  const db = await openStaffTables(records);
  const secure = siteUrl?.startsWith('https:') ?? false;
  const tokenIn = (headers: RequestHeaders): string | undefined =>
    readCookie(headers.get('cookie'), SESSION_COOKIE);

  function withCookie(result: SignIn | Problem): SignedIn | Problem {
    if ('problem' in result) return result;
    const options = { secure, seconds: SESSION_COOKIE_SECONDS };
    return { member: result.member, cookie: writeCookie(SESSION_COOKIE, result.token, options) };
  }

  const listeners: ((memberId: string) => void)[] = [];
  /** Passes a result through, and tells the listeners about the person in it. */
  function ending<Result extends SignIn | StaffMember | Problem | undefined>(
    result: Result,
  ): Result {
    const member = result && 'member' in result ? result.member : result;
    if (member && 'id' in member) for (const listener of listeners) listener(member.id);
    return result;
  }

  return {
    minPasswordLength: MIN_PASSWORD_LENGTH,
    mailsLinks: mails,
    ensureAdmin: (given) => ensureAdmin(db, given),

    async identify(headers) {
      const token = tokenIn(headers);
      return token ? sessionMember(db, token) : undefined;
    },
    isOwnOrigin: (headers) => isOwnOrigin(headers, siteUrl),
    signIn: (credentials) => signIn(db, credentials).then(withCookie),
    async signOut(headers) {
      const token = tokenIn(headers);
      if (token) ending(await endSession(db, token));
    },
    signedOutCookie: writeCookie(SESSION_COOKIE, '', { secure, seconds: 0 }),
    changePassword: (current, password) =>
      changePassword(db, current, password).then(ending).then(withCookie),
    requestReset: async (request) =>
      mails ? requestReset(db, request) : { problem: 'This site is not set up to mail links.' },
    readLink: (token) => readLink(db, token),
    redeemLink: (token, typed) => redeemLink(db, token, typed).then(ending).then(withCookie),
    onSignInsEnded: (listener) => void listeners.push(listener),

    people: () => listPeople(db, mails),
    formerPeople: () => formerPeople(db),
    invite: (typed, by) => invite(db, typed, { by: by?.id, mails }),
    reset: (email, by) => reset(db, email, { by: by?.id, mails }),
    remove: (email) => remove(db, email, handOver).then(ending),
    async setRole(email, role) {
      const result = await setRole(db, email, role);
      return 'problem' in result || mayEdit(result) ? result : ending(result);
    },
    rename: (email, name) => rename(db, email, name),
  };
}

import {
  openStaff,
  type OneTimeLink,
  type Problem,
  type Staff,
  type StaffMember,
} from '../../server/records/staff';
import type { TestDatabase } from './records';

export const ADMIN = { email: 'admin@example.com', password: 'tall green kettle' };
export const EDITOR = { email: 'editor@example.com', password: 'quiet river stone' };
export const ADDRESS = '192.0.2.1';

/** Whose `inbox` a test is given. */
export const DESK: StaffMember = {
  id: 'desk',
  email: 'desk@firm.example',
  name: 'Desk',
  role: 'admin',
};

/** The result of something that must have worked. */
export function done<Result extends object>(result: Result | Problem): Result {
  if ('problem' in result) throw new Error(result.problem);
  return result;
}

export function tokenOf({ path }: OneTimeLink): string {
  return new URL(path, 'http://localhost').searchParams.get('token')!;
}

/** The headers that a browser would send after this Set-Cookie value. */
export function sending({ cookie }: { cookie: string }): Headers {
  return new Headers({ cookie: `theme=dark; ${cookie.split(';')[0]}` });
}

export async function staffWithAdmin({ records }: TestDatabase, siteUrl?: string): Promise<Staff> {
  const staff = await openStaff(records, { siteUrl });
  await staff.ensureAdmin(ADMIN);
  return staff;
}

/** Invites someone, and accepts for them. */
export async function join(staff: Staff, account = EDITOR, role = 'editor') {
  const { link } = done(await staff.invite({ email: account.email, role }));
  return done(
    await staff.redeemLink(tokenOf(link), { ...account, name: `New ${role}`, address: ADDRESS }),
  );
}

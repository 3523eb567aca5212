import { json, redirect, type AppLoadContext } from '@remix-run/node';
import { A_ROLE, isAtLeast, ROLES, type Role } from '../../domain/roles';
import type { StaffMember } from '../../server/records/staff';

/**
 * The signed-in person. Anyone else is sent to sign in, and a lesser role is refused. Remix runs
 * loaders side by side, so every staff loader and action calls it. The server has already refused
 * a write from another origin.
 */
export async function requireStaff(
  request: Request,
  context: AppLoadContext,
  least: Role,
): Promise<StaffMember> {
  const member = await context.staff.identify(request.headers);
  if (!member) {
    const { pathname, search } = new URL(request.url);
    throw redirect(`/staff/login?next=${encodeURIComponent(pathname + search)}`);
  }
  if (!isAtLeast(member.role, least)) {
    const allowed = ROLES.filter((role) => isAtLeast(role, least)).map((role) => A_ROLE[role]);
    throw json(`Only ${allowed.join(' or ')} can do this.`, { status: 403 });
  }
  return member;
}

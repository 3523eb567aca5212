import { json, redirect, type AppLoadContext } from '@remix-run/node';
import type { Role, StaffMember } from '../../server/records/staff';

/**
 * The signed-in person. Anyone else is sent to sign in, and a lesser role is refused. Remix runs
 * loaders side by side, so every staff loader and action calls it. The server has already refused
 * a write from another origin.
 */
export async function requireStaff(
  request: Request,
  context: AppLoadContext,
  role: Role,
): Promise<StaffMember> {
  const member = await context.staff.identify(request.headers);
  if (!member) {
    const { pathname, search } = new URL(request.url);
    throw redirect(`/staff/login?next=${encodeURIComponent(pathname + search)}`);
  }
  if (role === 'admin' && member.role !== 'admin') {
    throw json('Only an admin can do this.', { status: 403 });
  }
  if (role === 'editor' && member.role === 'consultant') {
    throw json('Only an editor or an admin can do this.', { status: 403 });
  }
  return member;
}

import { data, redirect, type AppLoadContext } from '@remix-run/node';
import type { Role, StaffMember } from '../../server/staff';

export function requireOwnOrigin(request: Request, { staff }: AppLoadContext): void {
  const isWrite = request.method !== 'GET' && request.method !== 'HEAD';
  if (isWrite && !staff.isOwnOrigin(request.headers)) {
    throw data('This form was sent from another site, so nothing was done.', { status: 403 });
  }
}

/**
 * The signed-in person. Anyone else is sent to sign in, and a write from another origin or a
 * lesser role is refused. Remix runs loaders side by side, so every staff loader and action calls it.
 */
export async function requireStaff(
  request: Request,
  context: AppLoadContext,
  role: Role = 'editor',
): Promise<StaffMember> {
  requireOwnOrigin(request, context);
  const member = await context.staff.identify(request.headers);
  if (!member) {
    const { pathname, search } = new URL(request.url);
    throw redirect(`/staff/login?next=${encodeURIComponent(pathname + search)}`);
  }
  if (role === 'admin' && member.role !== 'admin') {
    throw data('Only an admin can do this.', { status: 403 });
  }
  return member;
}

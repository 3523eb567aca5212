import type { LoaderFunctionArgs, MetaFunction } from '@remix-run/node';
import {
  isRouteErrorResponse,
  Outlet,
  useLoaderData,
  useRouteError,
  useRouteLoaderData,
} from '@remix-run/react';
import type { ReactNode } from 'react';
import type { StaffMember } from '../../server/records/staff';
import { requireStaff } from '~/staff/guard.server';
import { staffMeta } from '~/staff/page-tags';
import { StaffFrame } from '~/staff/staff-frame';
import { Lead } from '~/ui/heading';

export { staffHandle as handle, staffHeaders as headers } from '~/staff/page-tags';
export const meta: MetaFunction = () => staffMeta('Staff');

export async function loader({
  request,
  context,
}: LoaderFunctionArgs): Promise<{ member: StaffMember }> {
  return { member: await requireStaff(request, context) };
}

export default function StaffLayout(): ReactNode {
  return (
    <StaffFrame member={useLoaderData<typeof loader>().member}>
      <Outlet />
    </StaffFrame>
  );
}

export function ErrorBoundary(): ReactNode {
  const error = useRouteError();
  const member = useRouteLoaderData<typeof loader>('routes/staff')?.member;
  const refusal = isRouteErrorResponse(error) && error.status < 500 ? error : undefined;
  const reason = typeof refusal?.data === 'string' && refusal.data;
  return (
    <StaffFrame member={member}>
      <h1>{refusal?.status === 404 ? 'Not found' : 'That did not work'}</h1>
      <Lead>
        {reason || (refusal ? 'It may have been removed.' : 'Please try again in a moment.')}
      </Lead>
    </StaffFrame>
  );
}

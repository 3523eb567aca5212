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
import { useResultInView } from '~/staff/staff-form';
import { StaffFrame } from '~/staff/staff-frame';
import { useTrouble } from '~/staff/trouble';
import { Actions, ButtonLink } from '~/ui/button';
import { Lead } from '~/ui/heading';

export { staffHandle as handle, staffHeaders as headers } from '~/staff/page-tags';
export { shouldRevalidate } from '~/staff/sending';
export const meta: MetaFunction = () => staffMeta('Staff');

export async function loader({
  request,
  context,
}: LoaderFunctionArgs): Promise<{ member: StaffMember }> {
  return { member: await requireStaff(request, context, 'consultant') };
}

export default function StaffLayout(): ReactNode {
  useResultInView();
  return (
    <StaffFrame member={useLoaderData<typeof loader>().member}>
      <Outlet />
    </StaffFrame>
  );
}

export function ErrorBoundary(): ReactNode {
  const { heading, words } = useTrouble();
  const error = useRouteError();
  const member = useRouteLoaderData<typeof loader>('routes/staff')?.member;
  const isForbidden = isRouteErrorResponse(error) && error.status === 403;
  return (
    <StaffFrame member={member}>
      <h1>{isForbidden ? 'This is not open to you' : heading}</h1>
      {words}
      {isForbidden && (
        <>
          <Lead>If you need it for your work, ask an admin to change your role.</Lead>
          <Actions>
            {/* A whole page, so that the bar above catches up with a role that has changed. */}
            <ButtonLink href="/staff/inbox">Go to the inbox</ButtonLink>
          </Actions>
        </>
      )}
    </StaffFrame>
  );
}

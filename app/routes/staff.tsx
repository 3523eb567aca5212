import type { LoaderFunctionArgs, MetaFunction } from '@remix-run/node';
import { Outlet, useLoaderData, useRouteLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import type { StaffMember } from '../../server/records/staff';
import { requireStaff } from '~/staff/guard.server';
import { staffMeta } from '~/staff/page-tags';
import { useResultInView } from '~/staff/staff-form';
import { StaffFrame } from '~/staff/staff-frame';
import { useTrouble } from '~/staff/trouble';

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
  return (
    <StaffFrame member={useRouteLoaderData<typeof loader>('routes/staff')?.member}>
      <h1>{heading}</h1>
      {words}
    </StaffFrame>
  );
}

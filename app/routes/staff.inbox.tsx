import type { LoaderFunctionArgs, MetaFunction } from '@remix-run/node';
import { Outlet, useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import type { MailState } from '../../server/enquiries';
import { Stack } from '~/inbox/parts';
import { MailWarnings } from '~/inbox/warnings';
import { requireStaff } from '~/staff/guard.server';
import { staffMeta } from '~/staff/page-tags';

export const meta: MetaFunction = () => staffMeta('Inbox');

/** Mail can start to fail at any time, so the warning is read afresh with every page. */
export const shouldRevalidate = (): boolean => true;

export async function loader({
  request,
  context,
}: LoaderFunctionArgs): Promise<{ mail: MailState }> {
  await requireStaff(request, context);
  return { mail: await context.enquiries.mailState() };
}

export default function InboxLayout(): ReactNode {
  return (
    <Stack>
      <MailWarnings mail={useLoaderData<typeof loader>().mail} />
      <Outlet />
    </Stack>
  );
}

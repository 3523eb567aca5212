import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { readFilter } from '~/staff/inbox/filter';
import { INBOX_PATH } from '~/staff/inbox/labels';
import { loadLapsing } from '~/staff/inbox/lapsing.server';
import { ListPage, type ListPageProps } from '~/staff/inbox/list-page';
import { readStaffForm } from '~/staff/form.server';
import { requireStaff } from '~/staff/guard.server';

export { clientAction, shouldRevalidate } from '~/staff/sending';

export async function loader({ request, context }: LoaderFunctionArgs): Promise<ListPageProps> {
  const member = await requireStaff(request, context, 'consultant');
  const params = new URL(request.url).searchParams;
  const page = await context.enquiries
    .inboxOf(member)
    .page(readFilter(params), params.get('from') ?? undefined);
  const [mail, lapsing] = await Promise.all([context.enquiries.mailState(), loadLapsing(context)]);
  return { page, mail, lapsing, isAdmin: member.role === 'admin' };
}

/** 'Send all again'. */
export async function action({ request, context }: ActionFunctionArgs): Promise<Response> {
  const member = await requireStaff(request, context, 'consultant');
  const field = await readStaffForm(request);
  if (field('to') === 'crm') await context.enquiries.sendUpdatesAgain();
  else await context.enquiries.inboxOf(member).sendStuckAgain();
  return redirect(INBOX_PATH, 303);
}

export default function InboxRoute(): ReactNode {
  return <ListPage {...useLoaderData<typeof loader>()} />;
}

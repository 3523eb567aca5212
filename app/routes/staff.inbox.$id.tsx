import { json, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { todayInIndia } from '../../domain/time/days';
import { EntryPage, type EntryPageProps } from '~/staff/inbox/entry-page';
import { changeEntry, type EntryAnswer } from '~/staff/inbox/change-entry.server';
import { loadOwners } from '~/staff/inbox/follow-up/owners.server';
import type { Answer } from '~/staff/form.server';
import { requireStaff } from '~/staff/guard.server';
import { useAnswer } from '~/staff/sending';

export { clientAction, shouldRevalidate } from '~/staff/sending';

export async function loader({
  request,
  context,
  params,
}: LoaderFunctionArgs): Promise<EntryPageProps> {
  const member = await requireStaff(request, context, 'consultant');
  const inbox = context.enquiries.inboxOf(member);
  const entry = await inbox.find(params.id ?? '');
  if (!entry) throw json('This enquiry has been erased or locked, or the link is wrong.', 404);
  return {
    entry,
    history: await inbox.history(entry.id),
    owners: await loadOwners(context),
    today: todayInIndia(),
    isAdmin: member.role === 'admin',
  };
}

export async function action(args: ActionFunctionArgs): Promise<Answer<EntryAnswer>> {
  return changeEntry(args, await requireStaff(args.request, args.context, 'consultant'));
}

export default function EntryRoute(): ReactNode {
  const page = useLoaderData<typeof loader>();
  return <EntryPage key={page.entry.id} {...page} answer={useAnswer<typeof action>()} />;
}

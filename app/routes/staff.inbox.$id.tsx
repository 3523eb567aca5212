import { json, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import type { FullEntry } from '../../server/records/enquiries';
import { EntryPage } from '~/staff/inbox/entry-page';
import { changeEntry } from '~/staff/inbox/change-entry.server';
import type { RefusedNote } from '~/staff/inbox/notes';
import type { Answer } from '~/staff/form.server';
import { requireStaff } from '~/staff/guard.server';
import { useAnswer } from '~/staff/sending';

export { clientAction, shouldRevalidate } from '~/staff/sending';

export async function loader({
  request,
  context,
  params,
}: LoaderFunctionArgs): Promise<{ entry: FullEntry; isAdmin: boolean }> {
  const member = await requireStaff(request, context, 'consultant');
  const entry = await context.enquiries.inboxOf(member).find(params.id ?? '');
  if (!entry) throw json('This enquiry has been erased or locked, or the link is wrong.', 404);
  return { entry, isAdmin: member.role === 'admin' };
}

export async function action(args: ActionFunctionArgs): Promise<Answer<RefusedNote>> {
  return changeEntry(args, await requireStaff(args.request, args.context, 'consultant'));
}

export default function EntryRoute(): ReactNode {
  return <EntryPage {...useLoaderData<typeof loader>()} refusedNote={useAnswer<typeof action>()} />;
}

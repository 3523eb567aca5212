import {
  redirect,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type MetaFunction,
} from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { readStaffForm, refuse, type Answer } from '~/staff/form.server';
import { requireStaff } from '~/staff/guard.server';
import { AddLeadPage } from '~/staff/inbox/follow-up/add-lead-page';
import { addTypedLead, type NotAdded } from '~/staff/inbox/follow-up/add-lead.server';
import { INBOX_PATH } from '~/staff/inbox/labels';
import { staffMeta } from '~/staff/page-tags';
import { useAnswer } from '~/staff/sending';

export { clientAction, shouldRevalidate } from '~/staff/sending';
export const meta: MetaFunction = () => staffMeta('Add a lead');

export async function loader({
  request,
  context,
}: LoaderFunctionArgs): Promise<{ services: string[] }> {
  await requireStaff(request, context, 'consultant');
  const published = (await context.enquiries.routing.list()).filter((route) => route.isPublished);
  return { services: [...new Set(published.map(({ title }) => title))] };
}

export async function action({ request, context }: ActionFunctionArgs): Promise<Answer<NotAdded>> {
  const member = await requireStaff(request, context, 'consultant');
  const added = await addTypedLead(context.enquiries.inboxOf(member), await readStaffForm(request));
  if ('problem' in added) return refuse(added, added.others ? 409 : 400);
  throw redirect(`${INBOX_PATH}/${added.id}`, 303);
}

export default function AddLeadRoute(): ReactNode {
  return <AddLeadPage {...useLoaderData<typeof loader>()} refusal={useAnswer<typeof action>()} />;
}

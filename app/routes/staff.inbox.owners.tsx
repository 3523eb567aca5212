import {
  json,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type MetaFunction,
} from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { readStaffForm, refuse, type Answer } from '~/staff/form.server';
import { requireStaff } from '~/staff/guard.server';
import { loadOwners } from '~/staff/inbox/follow-up/owners.server';
import {
  RoutingPage,
  type RoutingAnswer,
  type RoutingPageProps,
} from '~/staff/inbox/follow-up/routing-page';
import { OWNER_HAS_LEFT } from '~/staff/inbox/follow-up/save.server';
import { staffMeta } from '~/staff/page-tags';
import { useAnswer } from '~/staff/sending';

export { clientAction, shouldRevalidate } from '~/staff/sending';
export const meta: MetaFunction = () => staffMeta('Owners by service');

export async function loader({ request, context }: LoaderFunctionArgs): Promise<RoutingPageProps> {
  await requireStaff(request, context, 'admin');
  return { routes: await context.enquiries.routing.list(), owners: await loadOwners(context) };
}

export async function action({
  request,
  context,
}: ActionFunctionArgs): Promise<Answer<RoutingAnswer>> {
  await requireStaff(request, context, 'admin');
  const { routing } = context.enquiries;
  const field = await readStaffForm(request);
  // Only what this admin changed, so that another's changes stay.
  const changed = (await routing.list())
    .filter(({ id }) => field(`owner ${id}`) !== field(`before ${id}`))
    .map(({ id }) => [id, field(`owner ${id}`) || null] as const);
  return (await routing.set(new Map(changed)))
    ? json({ done: 'Saved. It applies to leads that arrive from now on.' })
    : refuse({ problem: `Nothing was saved. ${OWNER_HAS_LEFT}` }, 409);
}

export default function OwnersRoute(): ReactNode {
  return <RoutingPage {...useLoaderData<typeof loader>()} answer={useAnswer<typeof action>()} />;
}

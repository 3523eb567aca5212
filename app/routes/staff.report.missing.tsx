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
import { staffMeta } from '~/staff/page-tags';
import { MissingPage } from '~/staff/report/missing-page';
import {
  changeMissing,
  loadMissing,
  type MissingAnswer,
  type MissingData,
} from '~/staff/report/missing.server';
import { useAnswer } from '~/staff/sending';

export { clientAction, shouldRevalidate } from '~/staff/sending';
export const meta: MetaFunction = () => staffMeta('Missing addresses');

export async function loader({ request, context }: LoaderFunctionArgs): Promise<MissingData> {
  await requireStaff(request, context, 'editor');
  return loadMissing(context, new URL(request.url).searchParams.get('show') === 'dismissed');
}

export async function action({
  request,
  context,
}: ActionFunctionArgs): Promise<Answer<MissingAnswer>> {
  await requireStaff(request, context, 'editor');
  const answer = await changeMissing(context, await readStaffForm(request));
  return 'problem' in answer ? refuse(answer, 409) : json(answer);
}

export default function MissingRoute(): ReactNode {
  return <MissingPage {...useLoaderData<typeof loader>()} answer={useAnswer<typeof action>()} />;
}

import { json, type LoaderFunctionArgs, type MetaFunction } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import type { Answer } from '~/staff/form.server';
import { requireStaff } from '~/staff/guard.server';
import { staffMeta } from '~/staff/page-tags';
import { AdsPage, type AdsPageProps } from '~/staff/report/ads-page';

export const meta: MetaFunction = () => staffMeta('Export for Google Ads');

/** It has a name in its address when the download has sent that name back. */
export async function loader({
  request,
  context,
}: LoaderFunctionArgs): Promise<Answer<AdsPageProps>> {
  await requireStaff(request, context, 'admin');
  const name = new URL(request.url).searchParams.get('conversion')?.trim();
  const problem = name === undefined ? undefined : context.report.checkConversionName(name);
  const { ready, leftOut } = await context.report.conversions();
  const withoutValue = ready.filter(({ rupees }) => rupees === null).length;
  return json({ ready: ready.length, withoutValue, leftOut, name, problem }, problem ? 400 : 200);
}

export default function AdsRoute(): ReactNode {
  return <AdsPage {...useLoaderData<typeof loader>()} />;
}

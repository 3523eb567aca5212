import type { LoaderFunctionArgs, MetaFunction } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import type { Trend } from '../../server/records/enquiries';
import { PageHead } from '~/staff/inbox/page-head';
import { ByService, ByWeek } from '~/staff/inbox/trend-charts';
import { requireStaff } from '~/staff/guard.server';
import { staffMeta } from '~/staff/page-tags';

const WEEKS = 13;

export const meta: MetaFunction = () => staffMeta('Chart of enquiries');

export async function loader({ request, context }: LoaderFunctionArgs): Promise<Trend> {
  const member = await requireStaff(request, context, 'consultant');
  return context.enquiries.inboxOf(member).trend(WEEKS);
}

export default function ChartRoute(): ReactNode {
  const { weeks, services } = useLoaderData<typeof loader>();
  const total = weeks.reduce((sum, { count }) => sum + count, 0);
  return (
    <>
      <PageHead>Chart of enquiries</PageHead>
      <p>
        {total} in the last {weeks.length} weeks, not counting spam or job applications.
      </p>
      <ByWeek weeks={weeks} />
      <ByService services={services} />
    </>
  );
}

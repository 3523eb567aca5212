import type { MetaFunction } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { staffMeta } from '~/staff/page-tags';
import { ReportPage } from '~/staff/report/report-page';
import { loadReport } from '~/staff/report/report.server';

export const meta: MetaFunction = () => staffMeta('Report');

export const loader = loadReport;

export default function ReportRoute(): ReactNode {
  return <ReportPage {...useLoaderData<typeof loader>()} />;
}

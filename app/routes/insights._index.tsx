import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { InsightsPage } from '~/features/insights/insights-page';
import { loadInsights } from '~/features/insights/list.server';

export { publicPage as headers } from '~/content/headers';
export { loaderMeta as meta } from '~/seo/loader-meta';

export const loader = loadInsights;

export default function InsightsRoute(): ReactNode {
  return <InsightsPage {...useLoaderData<typeof loader>()} />;
}

import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { ResultPage } from '~/features/compliance/result/result-page';
import { loadResult } from '~/features/compliance/result/result.server';

export { publicPage as headers } from '~/content/headers';
export { loaderMeta as meta } from '~/seo/loader-meta';

export const loader = loadResult;

export default function ResultRoute(): ReactNode {
  return <ResultPage {...useLoaderData<typeof loader>()} />;
}

import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { StartPage } from '~/features/compliance/rules/start-page';
import { loadStart } from '~/features/compliance/rules/start.server';

export { publicPage as headers } from '~/content/headers';
export { loaderMeta as meta } from '~/seo/loader-meta';

export const loader = loadStart;

export default function StartRoute(): ReactNode {
  return <StartPage {...useLoaderData<typeof loader>()} />;
}

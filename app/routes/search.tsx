import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { SearchPage } from '~/features/search/search-page';
import { loadSearch } from '~/features/search/search.server';

export { publicPage as headers } from '~/content/headers';
export { loaderMeta as meta } from '~/seo/loader-meta';

export const loader = loadSearch;

export default function SearchRoute(): ReactNode {
  return <SearchPage {...useLoaderData<typeof loader>()} />;
}

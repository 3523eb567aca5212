import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { notFound } from '~/features/pages/not-found.server';
import { loadPage, type PageData } from '~/features/pages/page.server';
import { Page } from '~/features/pages/page';

export { publicPage as headers } from '~/content/headers';
export { loaderMeta as meta } from '~/seo/loader-meta';

export async function loader(args: LoaderFunctionArgs): Promise<PageData> {
  return (await loadPage(args.context, args.params['*'] ?? 'home')) ?? notFound(args);
}

export default function PageRoute(): ReactNode {
  return <Page page={useLoaderData<typeof loader>().page} />;
}

import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { ArticlePage } from '~/features/insights/article-page';
import { loadArticle } from '~/features/insights/article.server';

export { publicPage as headers } from '~/content/headers';
export { loaderMeta as meta } from '~/seo/loader-meta';

export const loader = loadArticle;

export default function ArticleRoute(): ReactNode {
  return <ArticlePage {...useLoaderData<typeof loader>()} />;
}

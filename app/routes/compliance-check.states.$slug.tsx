import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { BoardPage } from '~/features/compliance/boards/board-pages';
import { loadBoardPage } from '~/features/compliance/boards/board-pages.server';

export { publicPage as headers } from '~/content/headers';
export { loaderMeta as meta } from '~/seo/loader-meta';

export const loader = loadBoardPage;

export default function BoardRoute(): ReactNode {
  return <BoardPage {...useLoaderData<typeof loader>()} />;
}

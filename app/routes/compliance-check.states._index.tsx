import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { BoardListPage } from '~/features/compliance/boards/board-pages';
import { loadBoardList } from '~/features/compliance/boards/board-pages.server';

export { publicPage as headers } from '~/content/headers';
export { loaderMeta as meta } from '~/seo/loader-meta';

export const loader = loadBoardList;

export default function BoardListRoute(): ReactNode {
  return <BoardListPage {...useLoaderData<typeof loader>()} />;
}

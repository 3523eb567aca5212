import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { TradeListPage } from '~/features/compliance/trades/trade-list-page';
import { loadTradeList } from '~/features/compliance/trades/trade-pages.server';

export { publicPage as headers } from '~/content/headers';
export { loaderMeta as meta } from '~/seo/loader-meta';

export const loader = loadTradeList;

export default function TradeListRoute(): ReactNode {
  return <TradeListPage {...useLoaderData<typeof loader>()} />;
}

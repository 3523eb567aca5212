import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { TradePage } from '~/features/compliance/trades/trade-page';
import { loadTradePage } from '~/features/compliance/trades/trade-pages.server';

export { publicPage as headers } from '~/content/headers';
export { loaderMeta as meta } from '~/seo/loader-meta';

export const loader = loadTradePage;

export default function TradeRoute(): ReactNode {
  return <TradePage {...useLoaderData<typeof loader>()} />;
}

import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { TradeStepPage } from '~/features/compliance/steps/trade-step-page';
import { loadTradeStep } from '~/features/compliance/steps/trade-step.server';

export { publicPage as headers } from '~/content/headers';
export { loaderMeta as meta } from '~/seo/loader-meta';

export const loader = loadTradeStep;

export default function TradeStepRoute(): ReactNode {
  return <TradeStepPage {...useLoaderData<typeof loader>()} />;
}

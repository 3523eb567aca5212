import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { StepPage } from '~/features/compliance/steps/step-page';
import { loadStep } from '~/features/compliance/steps/step.server';

export { publicPage as headers } from '~/content/headers';
export { loaderMeta as meta } from '~/seo/loader-meta';

export const loader = loadStep;

export default function StepRoute(): ReactNode {
  return <StepPage {...useLoaderData<typeof loader>()} />;
}

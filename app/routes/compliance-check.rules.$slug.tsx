import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { RulePage } from '~/features/compliance/rules/rule-page';
import { loadRulePage } from '~/features/compliance/rules/rule-page.server';

export { publicPage as headers } from '~/content/headers';
export { loaderMeta as meta } from '~/seo/loader-meta';

export const loader = loadRulePage;

export default function RuleRoute(): ReactNode {
  return <RulePage {...useLoaderData<typeof loader>()} />;
}

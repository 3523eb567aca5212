import type { LoaderFunctionArgs } from '@remix-run/node';
import { FEATURE_NAMES, FEATURE_PATHS, type Feature } from '../../../domain/features';
import { featurePagesQuery } from './feature-queries';
import { loadContent, loadFeatures } from '~/content/load.server';
import { notFound } from './not-found.server';
import type { Prepared } from '~/content/prepare.server';
import type { FeaturePagesQueryResult } from '../../../schemas/sanity-types';

export type Wording<Name extends Feature> = NonNullable<
  NonNullable<Prepared<FeaturePagesQueryResult>>[Name]
> & {
  name: string;
  heading: string;
};

/** Opens a feature's page: gives the words that staff wrote for it, or the 404 page when it is off. */
export async function openFeature<Name extends Feature>(
  args: LoaderFunctionArgs,
  feature: Name,
): Promise<Wording<Name>> {
  const [features, pages] = await Promise.all([
    loadFeatures(args.context),
    loadContent(args.context, featurePagesQuery),
  ]);
  if (features[feature] === false) return notFound(args);
  const wording = pages?.[feature];
  return {
    ...wording,
    name: FEATURE_NAMES[feature],
    heading: wording?.heading || FEATURE_NAMES[feature],
  } as Wording<Name>;
}

/** The same for a feed or a download, which has no page to show. */
export async function openFeatureFile<Name extends Feature>(
  args: LoaderFunctionArgs,
  feature: Name,
): Promise<Wording<Name>> {
  if ((await loadFeatures(args.context))[feature] === false)
    throw new Response('Not found\n', { status: 404 });
  return openFeature(args, feature);
}

/** The breadcrumb of a page within a feature. */
export function trailTo(feature: Feature): { label: string; href: string }[] {
  return [
    { label: 'Home', href: '/' },
    { label: FEATURE_NAMES[feature], href: FEATURE_PATHS[feature] },
  ];
}

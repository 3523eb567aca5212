import type { AppLoadContext } from '@remix-run/node';
import type { ClientReturn, QueryParams } from '@sanity/client';
import type { FeatureSwitches } from '../../domain/features';
import { completeLinks, type OpenLink } from './links.server';
import { prepare, type Prepared } from './prepare.server';
import { siteQuery } from './site-queries';

/** Which features Settings has switched off. One that is absent is on. */
export async function loadFeatures({
  content,
}: Pick<AppLoadContext, 'content'>): Promise<FeatureSwitches> {
  return (await content.fetch(siteQuery)).features ?? {};
}

/** Runs a query and prepares its result for a page. Every loader reads content through this. */
export async function loadContent<const Query extends string>(
  context: AppLoadContext,
  query: Query,
  params?: QueryParams,
): Promise<Prepared<ClientReturn<Query, unknown>>> {
  const { content } = context;
  const [result, features] = await Promise.all([
    content.fetch(query, params),
    loadFeatures(context),
  ]);
  const openLinks: OpenLink[] = [];
  const prepared = prepare(result, { assets: content.assets, features, openLinks });
  await completeLinks(openLinks, context, features);
  return prepared;
}

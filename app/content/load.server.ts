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

/** Prepares a result for a page, for a loader that needs it as it is stored too. */
export async function prepareContent<Stored>(
  context: AppLoadContext,
  stored: Promise<Stored> | Stored,
): Promise<Prepared<Stored>> {
  const [result, features] = await Promise.all([stored, loadFeatures(context)]);
  const openLinks: OpenLink[] = [];
  // A draft's wording must never become one that the server accepts.
  const offerForm = context.previewing ? undefined : context.enquiries.forms.offer;
  const { assets } = context.content;
  const prepared = prepare<Stored>(result, { assets, features, openLinks, offerForm });
  await completeLinks(openLinks, context, features);
  return prepared;
}

/** Runs a query and prepares its result for a page. */
export function loadContent<const Query extends string>(
  context: AppLoadContext,
  query: Query,
  params?: QueryParams,
): Promise<Prepared<ClientReturn<Query, unknown>>> {
  return prepareContent(context, context.content.fetch(query, params));
}

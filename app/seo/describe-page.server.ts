import type { AppLoadContext, MetaDescriptor } from '@remix-run/node';
import type { Prepared } from '~/content/prepare.server';
import type { Seo } from '~/content/sanity-types';
import { loadSite } from '~/content/site.server';
import { EMPTY_SITE } from '~/content/use-site';

export interface PageFacts {
  /** The canonical path, with its query when that makes it another page. */
  path: string;
  /** null for the home page, which goes by the firm's name. */
  title: string | null;
  description?: string | null;
  /** The editor's own choices, which win. */
  seo?: Prepared<Seo> | null;
  /** Keeps it out of search engines: results, receipts and the like. */
  unlisted?: boolean;
}

/** A page's head. Loaders return it as `meta`, so none of this code reaches the browser. */
export async function describePage(
  context: AppLoadContext,
  facts: PageFacts,
): Promise<MetaDescriptor[]> {
  // The root loader reports a failure, and keeps the page out of the cache.
  const { settings } = await loadSite(context).catch(() => EMPTY_SITE);
  const title = facts.seo?.title || facts.title || settings.name;
  const description = facts.seo?.description || facts.description || settings.description;
  const url = context.siteUrl + facts.path;
  return [
    { title: [title, settings.brand].filter(Boolean).join(' | ') || url },
    ...(description ? [{ name: 'description', content: description }] : []),
    facts.unlisted
      ? { name: 'robots', content: 'noindex' }
      : { tagName: 'link', rel: 'canonical', href: url },
  ];
}

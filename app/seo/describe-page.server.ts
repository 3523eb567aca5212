import type { AppLoadContext, MetaDescriptor } from '@remix-run/node';
import type { Prepared } from '~/content/prepare.server';
import { readVerification, VERIFICATION_TAGS } from '../../domain/firm/entries';
import { localeOf, readLanguage, SITE_LANGUAGE } from '../../domain/languages';
import type { Seo } from '../../schemas/sanity-types';
import { loadSite, type SiteContent } from '~/content/site.server';
import type { Crumb } from '~/ui/masthead';
import { shareImagePath } from './share-image-path';
import { breadcrumbs, type StructuredData } from './structured-data.server';

export interface PageFacts {
  /** The canonical path, with its query when that makes it another page. */
  path: string;
  /** null for the home page, which goes by the firm's name. */
  title: string | null;
  description?: string | null;
  /** As stored. The document takes its `lang` from this. */
  lang?: string | null;
  /** The editor's own choices, which win. */
  seo?: Prepared<Seo> | null;
  /** Keeps it out of search engines: results, receipts and the like. */
  unlisted?: boolean;
  /** Sample content gets no structured data. */
  sample?: boolean | null;
  /** The pages above it, when there are more than the home page. */
  trail?: Crumb[];
  structured?: StructuredData[];
}

/** Search engines look for their codes on the home page. */
function verifications(settings: SiteContent['settings']): MetaDescriptor[] {
  return Object.entries(VERIFICATION_TAGS).flatMap(([field, name]) => {
    const content = readVerification(settings[field as keyof typeof VERIFICATION_TAGS], name);
    return content ? { name, content } : [];
  });
}

/** A page's head. Loaders return it as `meta`, so none of this code reaches the browser. */
export async function describePage(
  context: AppLoadContext,
  facts: PageFacts,
): Promise<MetaDescriptor[]> {
  const { siteUrl } = context;
  const {
    path,
    seo,
    unlisted,
    sample,
    trail = [{ label: 'Home', href: '/' }],
    structured = [],
  } = facts;
  // The root loader reports a failure, and keeps the page out of the cache.
  const settings: SiteContent['settings'] =
    (await loadSite(context).catch(() => null))?.settings ?? {};

  const url = siteUrl + path;
  const title = seo?.title || facts.title || settings.name || url;
  const description = seo?.description || facts.description || settings.description || title;
  const image = siteUrl + shareImagePath(unlisted && !seo?.image ? '/' : path);
  const isHidden = unlisted || seo?.noIndex === true;
  const language = readLanguage(facts.lang);
  const crumbs =
    path === '/' ? [] : [breadcrumbs([...trail, { label: facts.title ?? title, href: path }])];
  const things = (isHidden || sample ? [] : [...structured, ...crumbs]).flatMap(
    (describe) => describe({ siteUrl, url, image, settings }) ?? [],
  );

  return [
    { title: settings.brand ? `${title} | ${settings.brand}` : title },
    { name: 'description', content: description },
    ...(language === SITE_LANGUAGE ? [] : [{ name: 'language', content: language }]),
    isHidden
      ? { name: 'robots', content: 'noindex' }
      : { tagName: 'link', rel: 'canonical', href: url },
    ...Object.entries({
      type: 'website',
      locale: localeOf(language),
      site_name: settings.name,
      title,
      description,
      url,
      image,
    })
      .filter(([, content]) => content)
      .map(([name, content]) => ({ property: `og:${name}`, content })),
    { name: 'twitter:card', content: 'summary_large_image' },
    ...(path === '/' ? verifications(settings) : []),
    ...things.map((thing) => ({
      'script:ld+json': { '@context': 'https://schema.org', ...(thing as object) },
    })),
  ];
}

import type { LoaderFunctionArgs, MetaDescriptor } from '@remix-run/node';
import { articlePath, tagPath } from '../../../domain/addresses/paths';
import { partsOf, plainText, type Block, type Part } from '../../../domain/rich-text';
import { showStoredDay } from '../../../domain/time/days';
import { openFeature, trailTo } from '~/features/pages/feature.server';
import { loadContent } from '~/content/load.server';
import { notFound } from '~/features/pages/not-found.server';
import type { Prepared } from '~/content/prepare.server';
import type { ArticleQueryResult } from '../../../schemas/sanity-types';
import { serviceLinks } from '~/content/service-links';
import { describePage } from '~/seo/describe-page.server';
import { articlePublished } from '~/seo/structured-data.server';
import type { Crumb } from '~/ui/masthead';
import { feedLink } from './feed.server';
import { articleQuery } from './queries';

/** An article is long with this many headings, or with two and this many words. */
const LONG = { headings: 5, words: 600 };

export interface ArticleData {
  article: NonNullable<Prepared<ArticleQueryResult>>;
  trail: Crumb[];
  /** The summary, unless the reader is about to meet the same words. */
  lead?: string;
  byline: string;
  parts: Part[];
  hasContents: boolean;
  tags: Crumb[];
  services: Crumb[];
  disclaimer?: string;
  meta: MetaDescriptor[];
}

function isLong(body: Block[], { length: headings }: Part[]): boolean {
  if (headings < 2) return false;
  return (
    headings >= LONG.headings || body.map(plainText).join(' ').split(/\s+/).length >= LONG.words
  );
}

function repeats(summary: string, title: string | null, body: Block[]): boolean {
  const start = summary.replace(/…$/, '');
  const opens = (block: Block): boolean => plainText(block).replace(/\s+/g, ' ').startsWith(start);
  return summary === title || body.some(opens);
}

export async function loadArticle(args: LoaderFunctionArgs): Promise<ArticleData> {
  const { context, params } = args;
  const slug = params.slug ?? '';
  const [wording, article] = await Promise.all([
    openFeature(args, 'insights'),
    loadContent(context, articleQuery, { slug }),
  ]);
  if (!article) return notFound(args);

  const { title, subtitle, seo, publishedOn, person, tags, services } = article;
  const author = person?.name || article.author;
  const meta = await describePage(context, {
    path: articlePath(slug),
    title: title ?? slug,
    description: subtitle,
    seo,
    lang: article.lang,
    trail: trailTo('insights'),
    structured: [articlePublished({ ...article, author: person?.sample ? null : author })],
  });
  const body = Array.isArray(article.body) ? article.body : [];
  const parts = partsOf(body);
  return {
    article,
    trail: trailTo('insights'),
    lead: subtitle && !repeats(subtitle, title, body) ? subtitle : undefined,
    byline: [showStoredDay(publishedOn), author].filter(Boolean).join(' · '),
    parts,
    hasContents: isLong(body, parts),
    tags: (tags ?? []).flatMap((tag) =>
      tag.title && tag.slug ? { label: tag.title, href: tagPath(tag.slug) } : [],
    ),
    services: serviceLinks(services),
    disclaimer: wording.disclaimer,
    meta: [...meta, feedLink(wording.name)],
  };
}

import type { LoaderFunctionArgs, MetaDescriptor } from '@remix-run/node';
import { FEATURE_PATHS } from '../../../domain/features';
import { articlePath, tagPath } from '../../../domain/addresses/paths';
import { readLanguage } from '../../../domain/languages';
import { showStoredDay } from '../../../domain/time/days';
import { openFeature, trailTo } from '~/features/pages/feature.server';
import { loadContent } from '~/content/load.server';
import { notFound } from '~/features/pages/not-found.server';
import type { PictureData, Prepared } from '~/content/prepare.server';
import type { ArticleListQueryResult, TagsQueryResult } from '../../../schemas/sanity-types';
import { describePage } from '~/seo/describe-page.server';
import { usedTagsQuery } from '~/seo/queries';
import type { HeadingProps } from '~/ui/heading';
import type { Crumb } from '~/ui/masthead';
import { FEED_PATH, feedLink } from './feed.server';
import { articleListQuery, taggedListQuery, tagsQuery } from './queries';

/** One leading article, then three rows of three. */
const PAGE_SIZE = 10;
/** Of more tags than `unfolded`, only the `leading` ones stand between a visitor and the articles. */
const TAGS = { unfolded: 10, leading: 6 };
const PAGE_NUMBER = /^[1-9]\d{0,4}$/;

export interface InsightsData {
  opening: HeadingProps & { trail?: Crumb[] };
  /** 'All', then each tag that has an article. The less used of a great many are folded away. */
  tags: (Crumb & { isCurrent: boolean; isFolded: boolean })[];
  cards: {
    href: string;
    title: string;
    subTitle: string;
    date: string | null;
    lang: string;
    image: PictureData | null;
  }[];
  paging: { position: string; newer: string | null; older: string | null } | null;
  feedHref: string;
  meta: MetaDescriptor[];
}

type Tag = TagsQueryResult[number] & { uses: number };
type Range = { from: number; to: number };

interface List {
  path: string;
  title: string;
  tags: Tag[];
  read: (range: Range) => Promise<Prepared<ArticleListQueryResult>>;
}

function tagLinks(tags: Tag[], current: string): InsightsData['tags'] {
  const used = tags.filter(({ uses }) => uses > 0);
  if (used.length === 0) return [];
  const mostUsed = used.toSorted((one, other) => other.uses - one.uses).slice(0, TAGS.leading);
  const links = used.map((tag) => ({
    label: tag.title ?? '',
    href: tagPath(tag.slug ?? ''),
    isFolded: used.length > TAGS.unfolded && !mostUsed.includes(tag),
  }));
  return [{ label: 'All', href: FEATURE_PATHS.insights, isFolded: false }, ...links].map((link) => {
    const isCurrent = link.href === current;
    return { ...link, isCurrent, isFolded: link.isFolded && !isCurrent };
  });
}

/** The page of a list that the address asks for. */
async function onePage(args: LoaderFunctionArgs, { path, title, tags, read }: List) {
  const asked = new URL(args.request.url).searchParams.get('page') || '1';
  if (!PAGE_NUMBER.test(asked)) return notFound(args);
  const page = Number(asked);
  const listOf = (number: number) =>
    read({ from: (number - 1) * PAGE_SIZE, to: number * PAGE_SIZE });
  // The first page has the total, so a number past the end costs no query of its own.
  const first = await listOf(1);
  const pages = Math.max(1, Math.ceil(first.total / PAGE_SIZE));
  if (page > pages) return notFound(args);
  const { articles } = page === 1 ? first : await listOf(page);

  const pathOf = (number: number): string => path + (number > 1 ? `?page=${number}` : '');
  const paging = {
    position: `Page ${page} of ${pages}`,
    newer: page > 1 ? pathOf(page - 1) : null,
    older: page < pages ? pathOf(page + 1) : null,
  };
  return {
    isFirst: page === 1,
    facts: { path: pathOf(page), title: page > 1 ? `${title}, page ${page}` : title },
    shown: {
      tags: tagLinks(tags, path),
      cards: articles.map(({ slug, title, subtitle, publishedOn, image, lang }) => ({
        href: articlePath(slug ?? ''),
        title: title ?? '',
        subTitle: subtitle ?? '',
        date: showStoredDay(publishedOn),
        image,
        lang: readLanguage(lang),
      })),
      paging: pages > 1 ? paging : null,
      feedHref: FEED_PATH,
    },
  };
}

async function openInsights(args: LoaderFunctionArgs) {
  const { content } = args.context;
  const [wording, tags, used] = await Promise.all([
    openFeature(args, 'insights'),
    content.fetch(tagsQuery),
    content.fetch(usedTagsQuery),
  ]);
  const uses = new Map<string | null, number>();
  for (const id of used ?? []) uses.set(id, (uses.get(id) ?? 0) + 1);
  return [wording, tags.map((tag) => ({ ...tag, uses: uses.get(tag._id) ?? 0 }))] as const;
}

export async function loadInsights(args: LoaderFunctionArgs): Promise<InsightsData> {
  const { context } = args;
  const [{ name, eyebrow, heading, text, seo }, tags] = await openInsights(args);
  const { isFirst, facts, shown } = await onePage(args, {
    path: FEATURE_PATHS.insights,
    title: name,
    tags,
    read: (range) => loadContent(context, articleListQuery, range),
  });
  const meta = await describePage(context, {
    ...facts,
    description: text,
    seo: isFirst ? seo : null,
  });
  return { ...shown, opening: { eyebrow, heading, text }, meta: [...meta, feedLink(name)] };
}

export async function loadTag(args: LoaderFunctionArgs): Promise<InsightsData> {
  const { context, params } = args;
  const [{ name }, tags] = await openInsights(args);
  const tag = tags.find(({ slug }) => slug === params.slug);
  if (!tag?.title) return notFound(args);
  const { facts, shown } = await onePage(args, {
    path: tagPath(tag.slug ?? ''),
    title: `${name}: ${tag.title}`,
    tags,
    read: (range) => loadContent(context, taggedListQuery, { ...range, tagId: tag._id }),
  });
  const trail = trailTo('insights');
  const description = tag.subtitle || `Our articles on ${tag.title}.`;
  const meta = await describePage(context, { ...facts, description, trail, unlisted: !tag.uses });
  return {
    ...shown,
    opening: { trail, heading: tag.title, text: tag.subtitle },
    meta: [...meta, feedLink(name)],
  };
}

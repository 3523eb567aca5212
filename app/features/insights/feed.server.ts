import type { LoaderFunctionArgs, MetaDescriptor } from '@remix-run/node';
import { FEATURE_PATHS } from '../../../domain/features';
import { articlePath } from '../../../domain/addresses/paths';
import { isDay } from '../../../domain/time/days';
import { openFeatureFile } from '~/features/pages/feature.server';
import { publicFile } from '~/content/headers';
import { loadContent } from '~/content/load.server';
import { loadSite } from '~/content/site.server';
import { articleListQuery } from './queries';
import { rssOf } from './rss';

export const FEED_PATH = `${FEATURE_PATHS.insights}/feed.xml`;
const FEED_LENGTH = 50;

/** Lets a feed reader find the feed from a page. */
export const feedLink = (title: string): MetaDescriptor => ({
  tagName: 'link',
  rel: 'alternate',
  type: 'application/rss+xml',
  title,
  href: FEED_PATH,
});

export async function loadFeed(args: LoaderFunctionArgs): Promise<Response> {
  const { context } = args;
  const [wording, { settings }, { articles }] = await Promise.all([
    openFeatureFile(args, 'insights'),
    loadSite(context),
    loadContent(context, articleListQuery, { from: 0, to: FEED_LENGTH }),
  ]);
  const channel = {
    title: [wording.name, settings.brand].filter(Boolean).join(' | '),
    description: wording.text ?? wording.heading,
    link: context.siteUrl + FEATURE_PATHS.insights,
    self: context.siteUrl + FEED_PATH,
  };
  const posts = articles.map(({ _id, _createdAt, slug, title, subtitle, publishedOn }) => ({
    id: _id,
    title: title ?? '',
    summary: subtitle ?? '',
    link: context.siteUrl + articlePath(slug ?? ''),
    // Midnight in UTC is early on the same day in India.
    date: new Date(isDay(publishedOn) ? publishedOn : _createdAt),
  }));
  return publicFile(rssOf(channel, posts), 'application/rss+xml');
}

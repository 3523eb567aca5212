import type { LoaderFunctionArgs, MetaDescriptor } from '@remix-run/node';
import { FEATURE_PATHS } from '../../../../domain/features';
import { TOPICS } from '../../../../domain/compliance/obligations';
import { openFeature, type Wording } from '~/features/pages/feature.server';
import { describePage } from '~/seo/describe-page.server';
import { checkOf, loadLaw } from '../law/law.server';
import type { LinkGroup } from '../parts/rule-links';
import { CHECKER_LISTS } from '../../../../domain/compliance/lists';
import { startPath } from '../../../../domain/compliance/steps';

export interface StartData {
  wording: Wording<'checker'>;
  startHref: string;
  lists: LinkGroup['links'];
  topics: LinkGroup[];
  meta: MetaDescriptor[];
}

export async function loadStart(args: LoaderFunctionArgs): Promise<StartData> {
  const { context, request } = args;
  const [wording, law] = await Promise.all([openFeature(args, 'checker'), loadLaw(context)]);
  const { asks, query } = checkOf(new URL(request.url).searchParams, law);
  const topics = Object.entries(TOPICS).map(([name, title]) => ({
    title,
    links: law.rules
      .filter(({ topic }) => topic === name)
      .map(({ title, path }) => ({ label: title, href: path })),
  }));
  return {
    wording,
    startHref: startPath(asks, query),
    lists: [
      ...(law.trades[0] ? [CHECKER_LISTS.trade] : []),
      ...(law.boards[0] ? [CHECKER_LISTS.board] : []),
    ],
    topics,
    meta: await describePage(context, {
      path: FEATURE_PATHS.checker,
      title: wording.name,
      description: wording.text,
      seo: wording.seo,
    }),
  };
}

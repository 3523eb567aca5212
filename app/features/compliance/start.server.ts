import type { LoaderFunctionArgs, MetaDescriptor } from '@remix-run/node';
import { FEATURE_PATHS } from '../../../domain/features';
import { TOPICS } from '../../../domain/compliance/obligations';
import { obligationPath } from '../../../domain/addresses/paths';
import { openFeature, type Wording } from '~/features/pages/feature.server';
import { describePage } from '~/seo/describe-page.server';
import { loadObligations } from './obligations.server';
import { checkerPath, STEPS } from '../../../domain/compliance/steps';

export interface StartData {
  wording: Wording<'checker'>;
  startHref: string;
  topics: { title: string; links: { label: string; href: string }[] }[];
  meta: MetaDescriptor[];
}

export async function loadStart(args: LoaderFunctionArgs): Promise<StartData> {
  const { context, request } = args;
  const [wording, obligations] = await Promise.all([
    openFeature(args, 'checker'),
    loadObligations(context),
  ]);
  const topics = Object.entries(TOPICS).map(([name, title]) => ({
    title,
    links: obligations
      .filter(({ topic }) => topic === name)
      .map(({ title, slug }) => ({ label: title, href: obligationPath(slug) })),
  }));
  return {
    wording,
    startHref: checkerPath(STEPS[0].slug, new URL(request.url).searchParams),
    topics: topics.filter(({ links }) => links.length > 0),
    meta: await describePage(context, {
      path: FEATURE_PATHS.checker,
      title: wording.name,
      description: wording.text,
      seo: wording.seo,
    }),
  };
}

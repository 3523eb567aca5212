import type { LoaderFunctionArgs, MetaDescriptor } from '@remix-run/node';
import { conditionInWords } from '../../../domain/compliance/condition-words';

import { openFeature, trailTo } from '~/features/pages/feature.server';
import { notFound } from '~/features/pages/not-found.server';
import { describePage } from '~/seo/describe-page.server';
import { todayInIndia } from '../../../domain/time/days';
import { factsOf, loadObligations, type ObligationFacts } from './obligations.server';
import { checkerPath, STEPS } from '../../../domain/compliance/steps';

export interface RulePageData {
  trail: { label: string; href: string }[];
  facts: ObligationFacts;
  cases: { heading: string; conditions: string[]; note?: string | null }[];
  caution: string | null;
  disclaimer?: string;
  startHref: string;
  meta: MetaDescriptor[];
}

export async function loadRulePage(args: LoaderFunctionArgs): Promise<RulePageData> {
  const { context, params } = args;
  const [wording, obligations] = await Promise.all([
    openFeature(args, 'checker'),
    loadObligations(context),
  ]);
  const obligation = obligations.find(({ slug }) => slug === params.slug);
  if (!obligation) return notFound(args);

  const facts = factsOf(obligation, todayInIndia());
  return {
    trail: trailTo('checker'),
    facts,
    cases: obligation.cases
      .filter(({ conditions }) => conditions.length > 0)
      .map(({ conditions, verdict, note }, place) => ({
        heading: `It ${verdict === 'applies' ? `${place > 0 ? 'also ' : ''}applies` : 'may apply'} in this case`,
        conditions: conditions.map((condition) => conditionInWords(condition.question, condition)),
        note,
      })),
    caution: obligation.caution,
    disclaimer: wording.disclaimer,
    startHref: checkerPath(STEPS[0].slug),
    meta: await describePage(context, {
      path: facts.path,
      title: facts.title,
      description: facts.summary,
      trail: trailTo('checker'),
    }),
  };
}

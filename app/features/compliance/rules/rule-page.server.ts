import type { LoaderFunctionArgs, MetaDescriptor } from '@remix-run/node';
import { conditionInWords } from '../../../../domain/compliance/condition-words';

import { openFeature, trailTo } from '~/features/pages/feature.server';
import { notFound } from '~/features/pages/not-found.server';
import { describePage } from '~/seo/describe-page.server';
import { checkOf, loadLaw, type PublishedLaw } from '../law/law.server';
import { factsOf, type Obligation, type ObligationFacts } from '../law/obligations.server';
import { CHECKER_LISTS } from '../../../../domain/compliance/lists';
import { showStates } from '../../../../domain/compliance/states';
import { startPath } from '../../../../domain/compliance/steps';

export interface RulePageData {
  trail: { label: string; href: string }[];
  facts: ObligationFacts;
  cases: { heading: string; conditions: string[]; note?: string | null }[];
  caution?: string | null;
  /** Where it does not hold, or what it takes the place of. */
  elsewhere: { text: string; label: string; href: string }[];
  disclaimer?: string;
  startHref: string;
  meta: MetaDescriptor[];
}

function elsewhere(rule: Obligation, { rules, boards }: PublishedLaw): RulePageData['elsewhere'] {
  const own = boards
    .filter(({ groundwaterBy }) => groundwaterBy === 'state')
    .map(({ state }) => state);
  return [
    ...rules
      .filter(({ _id }) => _id === rule.replaces)
      .map(({ title, path }) => ({
        text: 'There it takes the place of the national rule:',
        label: title,
        href: path,
      })),
    ...rules
      .filter(({ replaces }) => replaces === rule._id)
      .map(({ title, path, states }) => ({
        text: `There is another rule for ${showStates(states)}:`,
        label: title,
        href: path,
      })),
    ...(rule.onlyUnderCgwa && own[0]
      ? [
          {
            ...CHECKER_LISTS.board,
            text: `This does not hold where groundwater is regulated locally: ${showStates(own)}. See`,
          },
        ]
      : []),
  ];
}

export async function loadRulePage(args: LoaderFunctionArgs): Promise<RulePageData> {
  const { context, params } = args;
  const [wording, law] = await Promise.all([openFeature(args, 'checker'), loadLaw(context)]);
  const obligation = law.rules.find(({ slug }) => slug === params.slug);
  if (!obligation) return notFound(args);

  const [state, another] = obligation.states;
  const { asks, query, today } = checkOf(
    new URLSearchParams(state && !another ? { state } : {}),
    law,
  );
  const facts = factsOf(obligation, today);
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
    elsewhere: elsewhere(obligation, law),
    disclaimer: wording.disclaimer,
    startHref: startPath(asks, query),
    meta: await describePage(context, {
      path: facts.path,
      title: facts.title,
      description: facts.summary,
      trail: trailTo('checker'),
    }),
  };
}

import { readBack } from '../../../../domain/compliance/answers';
import { findingsOf } from '../../../../domain/compliance/findings';
import { checkerPath, stepBefore, stepsOf, type Step } from '../../../../domain/compliance/steps';
import type { Category } from '../../../../domain/compliance/trades';
import { FEATURE_PATHS } from '../../../../domain/features';
import type { OpenCheck } from '../law/law.server';
import { categoryWords } from '../parts/category-words';
import { listAnswers, type ListedAnswer } from '../parts/listed-answers';
import { allOf } from '../../../../domain/indian-format';

/** Where a step stands in the check, and what the steps before it have shown. */
export interface StepPlace {
  heading: string;
  parts: string[];
  place: number;
  backHref: string;
  /** What the step before this one told us. */
  learnt: { colours: Category[]; sentences: string[] };
  soFar: ListedAnswer[];
}

/** The trade and the state are enough for the category, the Board and often the consent. */
function headline(check: OpenCheck): StepPlace['learnt'] {
  const { colours, basis, cautions } = categoryWords(check);
  const { board } = check;
  const consents = findingsOf(check)
    .filter(
      ({ rule, verdict, isComing }) =>
        rule.topic === 'consent' && verdict === 'applies' && !isComing,
    )
    .map(({ rule }) => rule.title);
  return {
    colours,
    sentences: [
      basis,
      ...cautions,
      ...(consents[0] ? [`What applies so far: ${allOf(consents)}.`] : []),
      ...(board ? [`Your Board is ${board.shortName || board.title}.`] : []),
    ],
  };
}

export function placeOf(step: Step, check: OpenCheck): StepPlace {
  const steps = stepsOf(check);
  const parts = [...new Set(steps.map(({ part }) => part))];
  const before = stepBefore(step, check);
  const index = steps.indexOf(step);
  const isAfterState = check.activity && step.questions.includes('stage');
  const listed = listAnswers(steps, check);
  const earlier = steps.slice(0, index).flatMap(({ questions }) => questions);
  return {
    heading: step.heading,
    parts,
    place: parts.indexOf(step.part),
    backHref: before ? checkerPath(before.slug, check.query) : FEATURE_PATHS.checker,
    learnt: isAfterState
      ? headline(check)
      : { colours: [], sentences: readBack(before?.questions ?? [], check.answers) },
    soFar: listed.filter(({ question, isFromTrade }) => {
      if (step.questions.includes('sector')) return false;
      // Until the state is known, so is not whether CPCB's colour holds there.
      if (question === 'category' && step.questions.includes('state')) return false;
      return isFromTrade || earlier.includes(question);
    }),
  };
}

import { showActivity } from '../../../../domain/compliance/activity';
import { showAnswer, titleOf, UNSURE, type Asked } from '../../../../domain/compliance/answers';
import type { Check } from '../../../../domain/compliance/check';
import { isFigure } from '../../../../domain/compliance/questions';
import { STATES } from '../../../../domain/compliance/states';
import { questionPath, type Step } from '../../../../domain/compliance/steps';

export interface ListedAnswer {
  question: Asked;
  title: string;
  answer: string;
  /** Where it is changed. */
  href: string;
  /** Their trade gave it, and the visitor did not. */
  isFromTrade: boolean;
}

function inWords(name: Asked, { activity, state, answers }: Check): [string?, string?] {
  if (name === 'sector') return [activity && showActivity(activity)];
  if (name === 'state') return [state && (state === UNSURE ? 'Not sure' : STATES[state])];
  return [showAnswer(name, answers), isFigure(name) ? undefined : answers[name]?.from];
}

/** The answers to some steps, in words. */
export function listAnswers(
  steps: readonly Step[],
  check: Check,
  more?: Record<string, string>,
): ListedAnswer[] {
  return [...new Set(steps.flatMap(({ questions }) => questions))].flatMap((question) => {
    const [answer, from] = inWords(question, check);
    if (!answer || (from && from !== 'trade')) return [];
    return {
      question,
      title: titleOf(question),
      answer: from ? answer.replace('; not sure of the rest', '') : answer,
      href: questionPath(question, check, question === 'sector' ? {} : more),
      isFromTrade: from === 'trade',
    };
  });
}

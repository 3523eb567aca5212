import type { QuestionName } from '../questions';
import type { Answers } from '../answers';
import { allHold, holds, possibleAnswers, type Condition, type Truth } from './condition';

export type Verdict = 'applies' | 'may-apply' | 'not-indicated';

/** One way in which an obligation arises: all of its conditions must hold. */
export interface Case {
  conditions: Condition[];
  verdict: Exclude<Verdict, 'not-indicated'>;
  note?: string | null;
  /** What must happen before the obligation starts, such as the grant of a clearance. */
  starts?: string | null;
}

const unknownIn = (cases: Case[], answers: Answers): Condition[] =>
  cases
    .flatMap(({ conditions }) => conditions)
    .filter((each) => holds(each, answers) === 'unknown');

export const stillOpen = (cases: Case[], answers: Answers): Case[] =>
  cases.filter(({ conditions }) => allHold(conditions, answers) !== false);

export const certain = (cases: Case[]): Case[] =>
  cases.filter(({ verdict }) => verdict === 'applies');

/**
 * Whether any case holds. Truth tables alone would leave "small, or else not small" unknown,
 * so an open question is tried with each possible answer, and is unknown only if they disagree.
 */
function anyHolds(cases: Case[], answers: Answers): Truth {
  const open = stillOpen(cases, answers);
  if (open.some(({ conditions }) => allHold(conditions, answers) === true)) return true;
  const unknown = unknownIn(open, answers);
  if (!unknown[0]) return false;

  let agreed: boolean | undefined;
  for (const supposed of possibleAnswers(unknown[0].question, unknown, answers)) {
    const truth = anyHolds(open, supposed);
    if (truth === 'unknown' || truth === !(agreed ?? truth)) return 'unknown';
    agreed = truth;
  }
  return agreed ?? 'unknown';
}

export function verdictOf(cases: Case[], answers: Answers): Verdict {
  const sure = certain(cases);
  const truth = anyHolds(sure, answers);
  if (truth === true) return 'applies';
  if (truth === 'unknown') return 'may-apply';
  return sure.length === cases.length || anyHolds(cases, answers) === false
    ? 'not-indicated'
    : 'may-apply';
}

/** The questions, unanswered or 'not sure', on which the verdict still turns. */
export function openQuestions(
  cases: Case[],
  answers: Answers,
  verdict = verdictOf(cases, answers),
): QuestionName[] {
  if (verdict !== 'may-apply') return [];
  const sure = certain(cases);
  const deciding = sure.length < cases.length && anyHolds(cases, answers) === true ? sure : cases;
  return [
    ...new Set(unknownIn(stillOpen(deciding, answers), answers).map(({ question }) => question)),
  ];
}

import { FIGURE_COMPARISONS, type FigureComparison } from '../obligations';
import { isFigure, QUESTIONS, type FigureName } from '../questions';
import type { Answers } from '../answers';
import { showFigure, showNumber } from '../figures/show-figure';
import { allHold, holds, type ChoiceCondition, type Condition } from './condition';
import { certain, stillOpen, verdictOf, type Case } from './verdict';
import { allOf, oneOf } from '../../indian-format';

const OPPOSITES: Record<FigureComparison, FigureComparison> = {
  'at-least': 'less-than',
  'less-than': 'at-least',
  'more-than': 'at-most',
  'at-most': 'more-than',
};

/** Counting the basements and stairs can add a tenth to an area taken from the approved plan. */
const CLOSE_TO_LIMIT = 0.9;

const unique = <T>(items: T[]): T[] => [...new Set(items)];

function aboutFigure(name: FigureName, conditions: Condition[], answers: Answers): string[] {
  const question = QUESTIONS[name];
  const figure = answers[name];
  if (!figure) {
    const { from = 0, below = Infinity } = answers.within?.[name] ?? {};
    const bounds = [
      from > 0 && `at least ${showNumber(from)}`,
      below < Infinity && `less than ${showNumber(below)}`,
    ];
    return [
      `${question.subject} is ${bounds.filter(Boolean).join(' and ')} ${question.unitLabel}, going by your trade.`,
    ];
  }
  const opening = `${question.subject} is ${showFigure(figure, question)}`;
  const tests = conditions.flatMap((condition) => {
    if (!('limit' in condition) || condition.limit === 0) return [];
    const { comparison, limit } = condition;
    const found = holds(condition, answers) ? comparison : OPPOSITES[comparison];
    return `${FIGURE_COMPARISONS[found]} ${showNumber(limit)} ${question.unitLabel}`;
  });
  return [
    tests.length > 0 && figure.value.gt(0)
      ? `${opening}, which is ${allOf(unique(tests))}.`
      : `${opening}.`,
  ];
}

function aboutChoice(
  name: ChoiceCondition['question'],
  conditions: Condition[],
  answers: Answers,
): string[] {
  const { kind, choices } = QUESTIONS[name];
  const { values: given = [], said, from } = answers[name] ?? {};
  if (said !== undefined) return said ? [`${said}.`] : [];
  const tested = choices.filter(
    ({ value }) =>
      kind === 'one' || conditions.some((each) => 'values' in each && each.values.includes(value)),
  );
  const chosen = tested.filter(({ value }) => given.includes(value));
  const basis = from === 'trade' ? ', going by your trade' : '';
  if (chosen.length > 0) return chosen.map((choice) => `${choice.said}${basis}.`);
  return [`You did not tick ${oneOf(tested.map(({ label }) => `‘${label}’`))}.`];
}

/** One sentence for each answer that `conditions` rest on. */
function sentences(conditions: Condition[], answers: Answers): string[] {
  const known = conditions.filter((condition) => holds(condition, answers) !== 'unknown');
  return unique(known.map(({ question }) => question)).flatMap((name) => {
    const own = known.filter(({ question }) => question === name);
    return isFigure(name) ? aboutFigure(name, own, answers) : aboutChoice(name, own, answers);
  });
}

/** Why the verdict is what it is, in the visitor's own answers and figures. */
export function reasonsFor(
  cases: Case[],
  answers: Answers,
  verdict = verdictOf(cases, answers),
): string[] {
  if (verdict === 'not-indicated') {
    const failed = cases.flatMap(
      ({ conditions }) => conditions.find((each) => holds(each, answers) === false) ?? [],
    );
    return sentences(failed, answers);
  }
  const open = stillOpen(verdict === 'applies' ? certain(cases) : cases, answers);
  const met = open.find(({ conditions }) => allHold(conditions, answers) === true);
  const conditions = (met ? [met] : open).flatMap((each) => each.conditions);
  return [...unique(sentences(conditions, answers)), ...(met?.note ? [met.note] : [])];
}

/** Warnings for an area that falls just short of a limit which would bring the obligation in. */
export function closeCalls(
  cases: Case[],
  answers: Answers,
  verdict = verdictOf(cases, answers),
): string[] {
  if (verdict === 'applies') return [];
  const warnings = cases.flatMap(({ conditions }) => {
    const [failed, another] = conditions.filter((each) => holds(each, answers) === false);
    if (!failed || another || !('limit' in failed)) return [];
    const { measure, subject, unitLabel } = QUESTIONS[failed.question];
    const value = answers[failed.question]?.value;
    const isFloor = failed.comparison === 'at-least' || failed.comparison === 'more-than';
    return measure === 'area' && isFloor && value?.gte(failed.limit * CLOSE_TO_LIMIT)
      ? `${subject} is close to the limit of ${showNumber(failed.limit)} ${unitLabel}. Have it measured again before you rely on this.`
      : [];
  });
  return unique(warnings);
}

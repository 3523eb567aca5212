import Big from 'big.js';
import type { ChoiceName } from '../choice-questions';
import type { DerivedName } from '../derived-questions';
import type { FigureComparison } from '../obligations';
import { isFigure, QUESTIONS, type FigureName, type QuestionName } from '../questions';
import type { Answers } from '../answers';

export type Truth = boolean | 'unknown';

export interface ChoiceCondition {
  question: ChoiceName | DerivedName;
  comparison: 'any-of' | 'none-of';
  values: string[];
}

export interface FigureCondition {
  question: FigureName;
  comparison: FigureComparison;
  limit: number;
}

export type Condition = ChoiceCondition | FigureCondition;

const COMPARE: Record<FigureComparison, (value: Big, limit: number) => boolean> = {
  'at-least': (value, limit) => value.gte(limit),
  'more-than': (value, limit) => value.gt(limit),
  'at-most': (value, limit) => value.lte(limit),
  'less-than': (value, limit) => value.lt(limit),
};

/** Less than any two limits could differ by. */
const HAIR = '1e-20';

export function holds(condition: Condition, answers: Answers): Truth {
  if ('limit' in condition) {
    const figure = answers[condition.question];
    const compare = (value: Big): boolean => COMPARE[condition.comparison](value, condition.limit);
    if (figure) return compare(figure.value);
    const range = answers.within?.[condition.question];
    if (!range) return 'unknown';
    const top = new Big(Math.min(range.below, Number.MAX_SAFE_INTEGER)).minus(HAIR);
    return compare(new Big(range.from)) === compare(top) ? compare(top) : 'unknown';
  }
  const { values = [], among, unsure = true } = answers[condition.question] ?? {};
  const isTested = (value: string): boolean => condition.values.includes(value);
  const matches = among ? among.every(isTested) : values.some(isTested);
  if (!matches && (among ? among.some(isTested) : unsure)) return 'unknown';
  return matches === (condition.comparison === 'any-of');
}

export function allHold(conditions: Condition[], answers: Answers): Truth {
  const truths = conditions.map((condition) => holds(condition, answers));
  if (truths.includes(false)) return false;
  return truths.includes('unknown') ? 'unknown' : true;
}

/** Enough possible answers to an open question to try `conditions` in every way that they can fall. */
export function possibleAnswers(
  name: QuestionName,
  conditions: Condition[],
  known: Answers,
): Answers[] {
  const own = conditions.filter(({ question }) => question === name);
  if (isFigure(name)) {
    const { from = 0, below = Infinity } = known.within?.[name] ?? {};
    const limits = [from, ...own.flatMap((each) => ('limit' in each ? [each.limit] : []))].sort(
      (a, b) => a - b,
    );
    return limits
      .flatMap((limit, place) => [
        new Big(limit),
        new Big(limit).plus(limits[place + 1] ?? limit + 2).times(0.5),
      ])
      .filter((value) => value.gte(from) && value.toNumber() < below)
      .map((value) => ({ ...known, [name]: { amount: value, unit: QUESTIONS[name].unit, value } }));
  }
  const { kind, choices } = QUESTIONS[name];
  const sets =
    kind === 'one'
      ? (known[name]?.among ?? choices.map(({ value }) => value)).map((value) => [value])
      : [...new Set(own.flatMap((each) => ('values' in each ? each.values : [])))].reduce(
          (all, value) => all.flatMap((set) => [set, [...set, value]]),
          [known[name]?.values ?? []],
        );
  return sets.map((values) => ({ ...known, [name]: { values, unsure: false } }));
}

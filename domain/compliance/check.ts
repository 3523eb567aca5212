import { fitToArea, readActivity } from './activity';
import { readAnswers, type Answers, type Problem } from './answers';
import { UnclearAnswer } from '../read-number';
import { infer, type Setting } from './infer';
import { rulesIn, type LocalRule } from './rules/in-state';
import type { Rule } from './rules/rule';
import { standingOf, type Standing } from './standing';
import { readState, type Board } from './states';
import type { Trade } from './trades';
import type { Day } from '../time/days';

/** What staff have published. */
export interface Law<Published extends Rule = Rule> {
  rules: Published[];
  trades: Trade[];
  boards: Board[];
}

/** One visitor's check, as far as it has got. All of it is in the address. */
export interface Check<Published extends Rule = Rule> extends Setting {
  query: URLSearchParams;
  today: Day;
  standing: Standing;
  /** What the visitor said. */
  given: Answers;
  /** The same, with what follows from it. Rules are tried against these. */
  answers: Answers;
  problems: Problem[];
  /** The rules as they stand in the visitor's state. */
  rules: LocalRule<Published>[];
  /** A site with no trades or no Boards does not ask about them. */
  asks: Record<'sector' | 'state', boolean>;
}

export const knowsStates = ({ rules, boards }: Omit<Law, 'trades'>): boolean =>
  boards.length > 0 || rules.some(({ states }) => states.length > 0);

export function readCheck<Published extends Rule>(
  query: URLSearchParams,
  law: Law<Published>,
  today: Day,
): Check<Published> {
  const problems: Problem[] = [];
  function read<Value>(parameter: 'sector' | 'state', reader: () => Value): Value | undefined {
    try {
      return reader();
    } catch (error) {
      if (!(error instanceof UnclearAnswer)) throw error;
      problems.push({ question: parameter, parameter, message: error.message });
      return undefined;
    }
  }

  const asks = { sector: law.trades.length > 0, state: knowsStates(law) };
  const { answers: given, problems: others } = readAnswers(query);
  const activity = fitToArea(
    read('sector', () => readActivity(query, law.trades)),
    given.builtUp,
  );
  const state = asks.state ? read('state', () => readState(query)) : undefined;
  const board = law.boards.find((each) => each.state === state);
  const setting = { activity, state, board, rules: rulesIn(law.rules, { state, board }, today) };
  return {
    ...setting,
    query,
    today,
    standing: standingOf(activity, board, given.category),
    given,
    answers: infer(given, setting),
    problems: [...problems, ...others],
    asks,
  };
}

import type { Day } from '../../time/days';
import { GROUNDWATER_REGULATORS, isState, STATES, type Board, type StateAnswer } from '../states';
import type { Rule } from './rule';

/** A rule's authority, where that is whichever Board the visitor has. */
export const YOUR_BOARD = 'Your State Pollution Control Board or Pollution Control Committee';

export type LocalRule<Published extends Rule = Rule> = Published & {
  /** Why this national rule does not hold here. It then has no cases. */
  setAside?: string;
  /** The state regulates this itself, and we do not have its rule. */
  isUnknownHere?: boolean;
};

interface Place {
  state?: StateAnswer;
  board?: Board;
}

export const isComing = ({ inForceFrom }: Pick<Rule, 'inForceFrom'>, today: Day): boolean =>
  Boolean(inForceFrom && inForceFrom > today);

/** None of the central authority's limits, forms or dates can be given as this state's. */
function leftToState<Published extends Rule>(rule: Published, board: Board): LocalRule<Published> {
  const name = STATES[board.state];
  const unknown = `${name} regulates groundwater itself, and we do not have its rule.`;
  return {
    ...rule,
    isUnknownHere: true,
    summary: `The Central Ground Water Authority's limits, exemptions and portal do not hold in ${name}. Ask the state's authority whether you need its permission.`,
    law: `${name}'s own groundwater rules`,
    authority: board.groundwaterAuthority || `The groundwater authority of ${name}`,
    form: null,
    papers: [],
    timing: 'Ask before you draw groundwater',
    ifOperating: 'Ask now, if you draw groundwater',
    dueDates: [],
    caution: unknown,
    cases: [
      {
        conditions: [{ question: 'groundwater', comparison: 'more-than', limit: 0 }],
        verdict: 'may-apply',
        note: unknown,
      },
    ],
  };
}

function underRegulator<Published extends Rule>(
  rule: Published,
  board?: Board,
): LocalRule<Published> {
  if (!rule.onlyUnderCgwa) return rule;
  if (board?.groundwaterBy === 'state') return leftToState(rule, board);
  return board?.groundwaterBy === 'centre'
    ? { ...rule, authority: GROUNDWATER_REGULATORS.centre }
    : rule;
}

/** The rules of one state. With no state, these are the national rules alone. */
export function rulesIn<Published extends Rule>(
  rules: Published[],
  { state, board }: Place,
  today: Day,
): LocalRule<Published>[] {
  const own = rules.filter(({ states }) => isState(state) && states.includes(state));
  const national = rules.filter(({ states }) => states.length === 0);
  const replacing = (rule: Rule): Published[] =>
    own.filter(({ replaces }) => replaces === rule._id);

  const placed = national.flatMap((rule): LocalRule<Published>[] => {
    const successors = replacing(rule);
    const inForce = successors.find((each) => !isComing(each, today));
    // A successor with no date has always been there, and so ends every filing.
    const [endsOn] = successors.map(({ inForceFrom }) => inForceFrom || '0000-01-01').sort();
    if (inForce && isState(state)) {
      const setAside = `In ${STATES[state]}, this takes its place: ${inForce.title}.`;
      return [...successors, { ...rule, endsOn, setAside, cases: [], caution: null }];
    }
    return [{ ...underRegulator(rule, board), endsOn }, ...successors];
  });
  const added = own.filter(({ replaces }) => !national.some(({ _id }) => _id === replaces));
  return [...added, ...placed].map((rule) =>
    board && rule.authority === YOUR_BOARD ? { ...rule, authority: board.title } : rule,
  );
}

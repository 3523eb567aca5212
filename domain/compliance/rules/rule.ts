import type { Dated } from '../filings';
import { statesIn, type StateCode } from '../states';
import type { Condition } from './condition';
import { readCases, type StoredCase } from './read-cases';
import type { Case } from './verdict';

/** An obligation, as far as the checker reasons about it. */
export interface Rule extends Dated {
  slug: string;
  title: string;
  summary?: string | null;
  topic?: string | null;
  law?: string | null;
  authority?: string | null;
  form?: string | null;
  papers: string[];
  cases: Case[];
  caution?: string | null;
  timing?: string | null;
  ifOperating?: string | null;
  onceOperating?: boolean | null;
  isClearance?: boolean | null;
  onlyUnderCgwa?: boolean | null;
  /** Empty for a national rule. */
  states: StateCode[];
  /** The id of the national rule whose place it takes in those states. */
  replaces: string | null;
}

interface StoredRule {
  _id: string;
  slug?: string | null;
  title?: string | null;
  papers?: unknown;
  cases?: StoredCase[] | null;
  states?: unknown;
  replaces?: { _ref?: string | null } | null;
  ifOperating?: string | null;
  isClearance?: boolean | null;
  onlyUnderCgwa?: boolean | null;
}

type ReadFields = 'slug' | 'title' | 'papers' | 'cases' | 'states' | 'replaces';

export const HOLD_IT_ALREADY = 'You should hold it already. If you do not, apply now';

/** What is true of the first seeded rules, on a site that stored them before these fields existed. */
const UNSTATED: Record<string, Pick<Rule, 'isClearance' | 'onlyUnderCgwa' | 'ifOperating'>> = {
  'obligation-ec-8a': { isClearance: true },
  'obligation-ec-8b': { isClearance: true },
  'obligation-ec-scheduled-activity': { isClearance: true },
  'obligation-consent-to-operate': { ifOperating: HOLD_IT_ALREADY },
  'obligation-groundwater-noc': { onlyUnderCgwa: true },
};

/** These were first seeded with the White category standing for the exempt schedule. */
const WHITE_MEANT_EXEMPT = [
  'obligation-consent-to-establish',
  'obligation-consent-to-operate',
  'obligation-white-category-intimation',
  'obligation-form-v',
];

/** Keeps a rule that staff edited before then in step with those that `seed --update` has renewed. */
function byTheSchedule(ruleCase: Case): Case {
  const conditions = ruleCase.conditions.map((condition): Condition => {
    if (condition.question !== 'category' || condition.values.join() !== 'white') return condition;
    const values = [condition.comparison === 'any-of' ? 'yes' : 'no'];
    return { question: 'exempt', comparison: 'any-of', values };
  });
  return { ...ruleCase, conditions };
}

const listOf = (stored: unknown): unknown[] => (Array.isArray(stored) ? stored : []);

/** A rule as staff saved it, with whatever else was stored beside. */
export function readRule<Stored extends StoredRule>(
  stored: Stored,
): Omit<Stored, ReadFields> & Pick<Rule, ReadFields> {
  const unstated = UNSTATED[stored._id];
  const cases = readCases(stored.cases);
  const states = statesIn(stored.states);
  return {
    ...stored,
    slug: stored.slug ?? '',
    title: stored.title ?? '',
    papers: listOf(stored.papers).filter((paper): paper is string => typeof paper === 'string'),
    cases: WHITE_MEANT_EXEMPT.includes(stored._id) ? cases.map(byTheSchedule) : cases,
    states,
    replaces: (states.length > 0 && stored.replaces?._ref) || null,
    ifOperating: stored.ifOperating ?? unstated?.ifOperating,
    isClearance: stored.isClearance ?? unstated?.isClearance,
    onlyUnderCgwa: stored.onlyUnderCgwa ?? unstated?.onlyUnderCgwa,
  };
}

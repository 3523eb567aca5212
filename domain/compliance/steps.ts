import { FEATURE_PATHS, type STEP_SLUGS } from '../features';
import { isChosen, sectorsDiffer } from './activity';
import { ALL_ASKED, answerQuery, type Answers, type Asked } from './answers';
import type { Check } from './check';
import { impliedBy, infer } from './infer';
import { isDerived, type AskedName, type QuestionName } from './questions';
import { openQuestions } from './rules/verdict';

export interface Step {
  slug: string;
  /** Its name in the row of progress. A follow-up shares the name of the step before it. */
  part: string;
  heading: string;
  questions: Asked[];
}

const step = (
  slug: (typeof STEP_SLUGS)[number],
  part: string,
  heading: string,
  ...questions: Asked[]
): Step => ({
  slug,
  part,
  heading,
  questions,
});

/** The trade is looked for in the visitor's own words, so this step has a page of its own. */
export const TRADE_STEP: Step = step('trade', 'Trade', 'What do you make or do?', 'sector');
export const VARIANT_STEP: Step = step('variant', 'Trade', 'Which kind is yours?', 'sector');
const SITE_STEP = step('site', 'Site', 'About the site', 'site', 'stage');

export const STEPS: readonly Step[] = [
  TRADE_STEP,
  VARIANT_STEP,
  step('state', 'State', 'Where is the site?', 'state'),
  SITE_STEP,
  step('business', 'Business', 'About the business', 'category', 'size'),
  step('listing', 'Business', 'Listed companies', 'listed'),
  step('area', 'Area', 'The size of the site', 'builtUp', 'land'),
  step('clearance', 'Clearance', 'Environmental Clearance', 'ec', 'scheduled'),
  step('water', 'Water', 'The water you use', 'groundwater', 'water'),
  step('water-use', 'Water', 'What the groundwater is for', 'domesticOnly'),
  step('waste', 'Waste', 'The waste you produce', 'waste', 'solidWaste'),
  step('products', 'Products', 'What you sell', 'sells'),
  step('packaging', 'Products', 'Plastic packaging', 'plasticRole'),
];

/** Names a question that the trade or another answer settled, so that it is asked after all. */
export const CHANGE = 'change';

/** Marks a visit from the result, to give one answer and go back. */
export const FROM_RESULT = { from: 'result' };

const isWhatOrWhere = (name: Asked): name is 'sector' | 'state' =>
  name === 'sector' || name === 'state';

/** The steps that this site has. */
export const stepsOf = ({ asks }: Pick<Check, 'asks'>): Step[] =>
  STEPS.filter(({ questions }) => questions.every((name) => !isWhatOrWhere(name) || asks[name]));

/** The questions that matter follow from the rules, and from nothing else. */
function matters(name: AskedName, { rules }: Check, answers: Answers): boolean {
  const isIt = (question: QuestionName): boolean =>
    (isDerived(question) ? 'category' : question) === name;
  return rules.some(({ cases }) => {
    if (!cases.some(({ conditions }) => conditions.some(({ question }) => isIt(question))))
      return false;
    // Whether it has started matters too.
    const begun = cases.filter(({ starts }) => !starts);
    return [cases, begun].some((each) => openQuestions(each, answers).some(isIt));
  });
}

/** What a step asks: whatever the steps before it leave open, and any answer there is to change. */
export function questionsOn(step: Step, check: Check): Asked[] {
  const { activity, asks, given, query } = check;
  if (step === VARIANT_STEP) {
    return isChosen(activity) && sectorsDiffer(activity.trade.sectors) ? step.questions : [];
  }
  const earlier = STEPS.slice(0, STEPS.indexOf(step)).flatMap(({ questions }) => questions);
  const soFar = Object.entries(given).filter(([name]) => earlier.includes(name as Asked));
  const known = infer(Object.fromEntries(soFar), check);
  return step.questions.filter((name) =>
    isWhatOrWhere(name)
      ? asks[name]
      : given[name] !== undefined || query.get(CHANGE) === name || matters(name, check, known),
  );
}

/** The questions of a step that have no answer, not even 'not sure', and could change a verdict. */
export function unansweredOn(step: Step, check: Check): Asked[] {
  return questionsOn(step, check).filter((name) =>
    isWhatOrWhere(name)
      ? !check[name === 'sector' ? 'activity' : 'state']
      : check.given[name] === undefined && matters(name, check, check.answers),
  );
}

/** Undefined when nothing is left to ask. Nothing is asked twice. */
export function stepAfter(step: Step, check: Check): Step | undefined {
  return STEPS.slice(STEPS.indexOf(step) + 1).find(
    (later) => unansweredOn(later, check).length > 0,
  );
}

export function stepBefore(step: Step, check: Check): Step | undefined {
  return STEPS.slice(0, STEPS.indexOf(step)).findLast(
    (earlier) => questionsOn(earlier, check).length > 0,
  );
}

/** A page of the checker, carrying the answers in `query`, and any `changes` to it. */
export function checkerPath(
  page: string,
  query = new URLSearchParams(),
  changes: Record<string, string> = {},
): string {
  const carried = answerQuery(query);
  for (const [name, value] of Object.entries(changes)) carried.set(name, value);
  return `${FEATURE_PATHS.checker}/${page}${carried.size > 0 ? `?${carried}` : ''}`;
}

export function startPath(asks: Check['asks'], query?: URLSearchParams): string {
  return checkerPath((stepsOf({ asks })[0] ?? SITE_STEP).slug, query);
}

/** Where a question is asked. For `sector`, that is the choice of a trade. */
export function questionPath(name: Asked, check: Check, more: Record<string, string> = {}): string {
  const step = STEPS.find(({ questions }) => questions.includes(name)) ?? SITE_STEP;
  const isSettled = !isWhatOrWhere(name) && check.given[name] === undefined && check.answers[name];
  return checkerPath(step.slug, check.query, { ...(isSettled && { [CHANGE]: name }), ...more });
}

/** The answers to take to another trade: none that came with this one, nor its category. */
export function withoutTrade({ activity, query }: Check): URLSearchParams {
  const tied: Asked[] = isChosen(activity)
    ? ['category', ...impliedBy(activity, 'settles', 'suggests').keys()]
    : [];
  return answerQuery(
    query,
    ALL_ASKED.filter((name) => name !== 'sector' && !tied.includes(name)),
  );
}

/** Where a visitor goes on choosing a trade. It asks for the variant, or else leads on. */
export function tradeChoicePath(slug: string, query?: URLSearchParams): string {
  return checkerPath(VARIANT_STEP.slug, query, { trade: slug });
}

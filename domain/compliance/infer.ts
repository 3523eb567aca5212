import { isChosen, type Activity } from './activity';
import type { Answers, ChoiceAnswer, Range } from './answers';
import type { ChoiceName } from './choice-questions';
import { QUESTIONS } from './questions';
import type { Rule } from './rules/rule';
import { verdictOf } from './rules/verdict';
import { showColours, standingOf, type Standing } from './standing';
import type { Board, StateAnswer } from './states';
import { CATEGORIES } from './trades';

/** All that is known of a site, apart from the answers to its questions. */
export interface Setting {
  activity?: Activity;
  state?: StateAnswer;
  board?: Board;
  rules: Pick<Rule, 'cases' | 'isClearance'>[];
}

const NEVER_TOP_LISTED = ['micro', 'small', 'other'];

const yesOrNo = (isSo: boolean, said?: string): ChoiceAnswer => ({
  values: [isSo ? 'yes' : 'no'],
  unsure: false,
  said,
});

/** The answers, by question, that every variant which the visitor's may be has among `kinds`. */
export function impliedBy(
  activity: Activity | undefined,
  ...kinds: ('settles' | 'suggests')[]
): Map<ChoiceName, string[]> {
  const lists = isChosen(activity)
    ? activity.sectors.map((sector) => kinds.flatMap((kind) => sector[kind]))
    : [];
  const implied = new Map<ChoiceName, string[]>();
  for (const answer of new Set(lists[0])) {
    if (!lists.every((list) => list.includes(answer))) continue;
    const [name, value] = answer.split('=') as [ChoiceName, string];
    implied.set(name, [...(implied.get(name) ?? []), value]);
  }
  return implied;
}

/** A trade fills in what the visitor left open, and never overrules them. */
export function withImplied(answers: Answers, implied: Map<ChoiceName, string[]>): Answers {
  const filled = { ...answers };
  for (const [name, values] of implied) {
    const given = answers[name];
    if (given && !given.unsure) continue;
    const added = values.filter((value) => !given?.values.includes(value));
    if (added.length === 0) continue;
    filled[name] =
      QUESTIONS[name].kind === 'one'
        ? { values: added.slice(0, 1), unsure: false, from: 'trade' }
        : { values: [...(given?.values ?? []), ...added], unsure: true, from: 'trade' };
  }
  return filled;
}

function categoryFromList({ given, listed }: Standing): ChoiceAnswer | undefined {
  if (given || listed.length === 0) return undefined;
  const said = `CPCB's list puts your activity in the ${showColours(listed)} category`;
  return listed.length === 1
    ? { values: listed, unsure: false, from: 'trade', said }
    : { values: [], among: listed, unsure: true, from: 'trade', said };
}

function exemption({ isExempt, given, sectors, listed }: Standing): ChoiceAnswer | undefined {
  if (isExempt === null) return undefined;
  return yesOrNo(
    isExempt,
    given && !(isExempt && sectors.length > 0) && !listed.includes(given)
      ? `Your site is in the ${CATEGORIES[given]} category`
      : `Your activity is ${isExempt ? '' : 'not '}in the schedule of those that need no consent`,
  );
}

/** The narrowest range that holds every variant's, if they all name one. */
function areaOf(activity: Activity | undefined): Range | undefined {
  const sectors = isChosen(activity) ? activity.sectors : [];
  const areas = sectors.flatMap(({ area }) => area ?? []);
  if (areas.length === 0 || areas.length < sectors.length) return undefined;
  return {
    from: Math.min(...areas.map(({ from }) => from)),
    below: Math.max(...areas.map(({ below }) => below)),
  };
}

/** The visitor's answers, with all that follows from them and from their trade. */
export function infer(given: Answers, { activity, state, board, rules }: Setting): Answers {
  const standing = standingOf(activity, board, given.category);
  const answers = withImplied(given, impliedBy(activity, 'settles'));
  answers.category = categoryFromList(standing) ?? given.category;
  answers.exempt = exemption(standing);
  answers.within = { builtUp: areaOf(activity) };

  if (!activity && !state) {
    // Such an address may be older than this question, and keeps its verdicts.
    answers.domesticOnly ??= { ...yesOrNo(false, ''), from: 'silence' };
  } else if (NEVER_TOP_LISTED.includes(given.size?.values[0] ?? '') && !given.listed?.values[0]) {
    answers.listed = {
      ...yesOrNo(false, 'A business of that size is not among the top 1,000 listed companies'),
      from: 'size',
    };
  }

  const clearances = rules.filter(({ isClearance }) => isClearance).flatMap(({ cases }) => cases);
  answers.clearanceDue = yesOrNo(verdictOf(clearances, answers) === 'applies');
  return answers;
}

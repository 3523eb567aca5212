import { addDays } from '../time/days';
import { sectorsDiffer } from './activity';
import type { Answers, Asked } from './answers';
import type { Check } from './check';
import { upcomingFilings } from './filings';
import type { Finding } from './findings';
import { impliedBy, withImplied } from './infer';
import { isDerived, isFigure, QUESTIONS, type QuestionName } from './questions';
import { allHold, possibleAnswers } from './rules/condition';
import { openQuestions, verdictOf, type Verdict } from './rules/verdict';

/** A filing this near comes before a permission that has no date. */
const URGENT_DAYS = 30;
/** With nothing else to go by, the likelier first. Few sites need a clearance. */
const LIKELIEST_TOPICS = ['consent', 'waste', 'water', 'epr', 'reporting', 'clearance'];

/** Keeps the order of those that rank the same. */
function sortedBy<Item>(items: Item[], rank: (item: Item) => string): Item[] {
  const ranked = items.map((item) => ({ item, key: rank(item) }));
  return ranked.sort((a, b) => a.key.localeCompare(b.key)).map(({ item }) => item);
}

/** Things to do: the permission to be there at all, what is urgent, other permissions, then returns. */
function inOrderOfDoing<Found extends Finding>(findings: Found[], { today }: Check): Found[] {
  return sortedBy(findings, ({ rule, waitsFor }) => {
    const [next] = waitsFor ? [] : upcomingFilings([rule], today);
    if (rule.isClearance) return '1';
    if (rule.topic === 'consent' && !waitsFor) return '2';
    if (next?.confirmed && next.due <= addDays(today, URGENT_DAYS)) return `3 ${next.due}`;
    if (rule.timing && !(waitsFor && !rule.onceOperating)) return '4';
    return next ? `5 ${next.due}` : '6';
  });
}

/** Whether the rule would apply to a site that is like most in its trade. */
export function isUsual({ rule }: Finding, { answers, activity }: Check): boolean {
  const usual = withImplied(answers, impliedBy(activity, 'settles', 'suggests'));
  return rule.cases.some(({ conditions }) => allHold(conditions, usual) === true);
}

/** What may apply, with the likeliest first. */
function byLikelihood<Found extends Finding>(findings: Found[], check: Check): Found[] {
  return sortedBy(findings, (finding) => {
    const standing = finding.unlessExempt ? 1 : isUsual(finding, check) ? 2 : 3;
    const topic = LIKELIEST_TOPICS.indexOf(finding.rule.topic ?? '');
    return `${standing} ${topic < 0 ? LIKELIEST_TOPICS.length : topic}`;
  });
}

export type Group = Verdict | 'coming';

/** The findings as a visitor is shown them, with what matters most first in each group. */
export function grouped<Found extends Finding>(
  findings: Found[],
  check: Check,
): Record<Group, Found[]> {
  const of = (group: Group): Found[] =>
    findings.filter(({ verdict, isComing }) => (isComing ? 'coming' : verdict) === group);
  return {
    applies: inOrderOfDoing(of('applies'), check),
    coming: of('coming'),
    'may-apply': byLikelihood(of('may-apply'), check),
    'not-indicated': of('not-indicated'),
  };
}

/** What applies, or does unless the activity is exempt, in order. Then what is worth finding out. */
export function thingsToDo<Found extends Finding>(findings: Found[], check: Check): Found[] {
  const { ec, stage } = check.answers;
  const holdsClearance = ec?.values[0] === 'yes' && stage?.values[0] !== 'expanding';
  const open = findings.filter(
    ({ rule, verdict, isComing }) =>
      verdict !== 'not-indicated' && !isComing && !(rule.isClearance && holdsClearance),
  );
  const owed = open.filter(({ verdict, unlessExempt }) => verdict === 'applies' || unlessExempt);
  const doubtful = open.filter((finding) => !owed.includes(finding));
  return [...inOrderOfDoing(owed, check), ...byLikelihood(doubtful, check)];
}

/** What to ask the visitor, to learn the answer to `name`. */
export function askedFor(name: QuestionName, { standing }: Check): Asked {
  if (name !== 'category' && !isDerived(name)) return name;
  return !standing.given && sectorsDiffer(standing.sectors) ? 'sector' : 'category';
}

/** Enough answers to find the one that settles most. For tick boxes, that is to tick no more. */
function supposing(name: QuestionName, { rule }: Finding, answers: Answers): Answers[] {
  if (!isFigure(name) && QUESTIONS[name].kind === 'several') {
    return [{ ...answers, [name]: { values: answers[name]?.values ?? [], unsure: false } }];
  }
  const conditions = rule.cases.flatMap((each) => each.conditions);
  return possibleAnswers(name, conditions, answers);
}

/** The one question that could decide the most of `doubtful`, and how many that is. */
export function bestQuestion(
  doubtful: Finding[],
  check: Check,
): { asked: Asked; settles: number } | undefined {
  const { answers, standing } = check;
  const settled = new Map<Asked, Set<Finding>>();
  for (const finding of doubtful) {
    const { cases } = finding.rule;
    for (const name of openQuestions(cases, answers)) {
      const asked = askedFor(name, check);
      // They have told us already, and it did not settle this.
      if (asked === 'category' && standing.given) continue;
      const decides = supposing(name, finding, answers).some(
        (supposed) => verdictOf(cases, supposed) !== 'may-apply',
      );
      if (decides) settled.set(asked, (settled.get(asked) ?? new Set()).add(finding));
    }
  }
  const [best] = [...settled].sort(([, a], [, b]) => b.size - a.size);
  return best && { asked: best[0], settles: best[1].size };
}

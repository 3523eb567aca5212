import { addDays } from '../time/days';
import { isChosen } from './activity';
import type { Check } from './check';
import type { ChoiceName } from './choice-questions';
import { upcomingFilings, type Filing } from './filings';
import type { Finding } from './findings';
import { impliedBy, withImplied } from './infer';
import { allHold, type Condition } from './rules/condition';
import type { Rule } from './rules/rule';
import { stillOpen, type Verdict } from './rules/verdict';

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

/** Whether the visitor's trade points to the rule, and none of their answers rules it out. */
export function isUsual({ rule }: Finding, { answers, activity }: Check): boolean {
  const implied = impliedBy(activity, 'settles', 'suggests');
  const usual = withImplied(answers, implied);
  // Most trades are industry, which says little.
  const tells = (condition: Condition): boolean =>
    condition.question !== 'site' &&
    'values' in condition &&
    condition.comparison === 'any-of' &&
    condition.values.some((value) =>
      implied.get(condition.question as ChoiceName)?.includes(value),
    );
  return stillOpen(rule.cases, usual).some(({ conditions }) => conditions.some(tells));
}

/** A case fits the answers, and the doubt lies in something that we do not ask. */
const isMet = ({ rule }: Finding, { answers }: Check): boolean =>
  rule.cases.some(({ conditions }) => allHold(conditions, answers) === true);

/** Whether anything that the visitor has said points to a rule that may apply. */
const isIndicated = (finding: Finding, check: Check): boolean =>
  finding.unless.length > 0 || isMet(finding, check) || isUsual(finding, check);

/** What may apply, with the likeliest first. */
function byLikelihood<Found extends Finding>(findings: Found[], check: Check): Found[] {
  return sortedBy(findings, (finding) => {
    const standing = finding.unless[0] ? 1 : isIndicated(finding, check) ? 2 : 3;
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

/** What is owed or all but owed, in order. Then what is usual in the trade, and what must wait. */
export function thingsToDo<Found extends Finding>(findings: Found[], check: Check): Found[] {
  const { ec, stage } = check.answers;
  const holdsClearance = ec?.values[0] === 'yes' && stage?.values[0] !== 'expanding';
  const open = findings.filter(
    ({ rule, verdict, isComing }) =>
      verdict !== 'not-indicated' && !isComing && !(rule.isClearance && holdsClearance),
  );
  const isUnbuilt = ['planned', 'building', 'expanding'].includes(stage?.values[0] ?? '');
  const listed = open.filter((each) => each.verdict === 'applies' || isIndicated(each, check));
  const waiting = listed.filter(({ waitsFor, rule }) => waitsFor && !rule.timing);
  const usual = listed.filter(
    (each) =>
      each.verdict !== 'applies' &&
      !each.unless[0] &&
      !isMet(each, check) &&
      !waiting.includes(each) &&
      // After the building is up, it is too late to find out about this.
      !(each.rule.isClearance && isUnbuilt),
  );
  const owed = listed.filter((each) => !waiting.includes(each) && !usual.includes(each));
  return [...inOrderOfDoing(owed, check), ...byLikelihood(usual, check), ...waiting];
}

/**
 * The visitor's coming filings. One that may not apply is left out if its date may be wrong too, or
 * if their trade is known and nothing points to it.
 */
export function ownFilings<Published extends Rule>(
  findings: Finding<Published>[],
  check: Check,
): Filing<Published & { mayApply: boolean }>[] {
  const owed = findings.flatMap((finding) => {
    const { rule, verdict, waitsFor } = finding;
    const mayApply = verdict === 'may-apply';
    const isRemote = mayApply && isChosen(check.activity) && !isIndicated(finding, check);
    return verdict === 'not-indicated' || waitsFor || isRemote ? [] : { ...rule, mayApply };
  });
  return upcomingFilings(owed, check.today).filter(
    ({ confirmed, obligation }) => confirmed || !obligation.mayApply,
  );
}

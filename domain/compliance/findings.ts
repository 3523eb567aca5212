import type { Answers } from './answers';
import type { Check } from './check';
import { allHold, holds } from './rules/condition';
import { isComing, type LocalRule } from './rules/in-state';
import type { Rule } from './rules/rule';
import { certain, verdictOf, type Case, type Verdict } from './rules/verdict';

/** Being exempt from consent, and holding a clearance. Both are rare among those who cannot say. */
export type Exception = 'exempt' | 'cleared';

/** What a check says of one rule. */
export interface Finding<Published extends Rule = Rule> {
  rule: LocalRule<Published>;
  /** As if the rule were in force. */
  verdict: Verdict;
  /** It is not in force yet, and could concern the visitor once it is. */
  isComing: boolean;
  /** It may apply only because we cannot rule out these exceptions. Otherwise empty. */
  unless: Exception[];
  /** What must happen before it starts. Until then it has no dates. */
  waitsFor: string | null;
  /** The items that it stands for, when one of them applies and we cannot say which. */
  either?: Finding<Published>[];
}

const ONCE_OPERATING = 'Filing starts once the site is operating';
const NOT_EXEMPT = ['red', 'orange', 'green', 'blue'];

function waitsFor({ cases, onceOperating, dueDates }: Rule, answers: Answers): string | null {
  const met = certain(cases).filter(({ conditions }) => allHold(conditions, answers) === true);
  if (met.every(({ starts }) => starts) && met[0]?.starts) return met[0].starts;
  const unbuilt = holds(
    { question: 'stage', comparison: 'any-of', values: ['planned', 'building'] },
    answers,
  );
  return onceOperating && dueDates?.length && unbuilt === true ? ONCE_OPERATING : null;
}

function supposingConsentIsNeeded(answers: Answers): Answers {
  const { category } = answers;
  const among = (category?.among ?? NOT_EXEMPT).filter((colour) => colour !== 'white');
  return {
    ...answers,
    exempt: { values: ['no'], unsure: false },
    category: category?.values[0] ? category : { values: [], among, unsure: true },
  };
}

/** The answers with the open exceptions ruled out, the fewest first. */
function withoutExceptions(answers: Answers): [Exception[], Answers][] {
  const uncleared = { ec: { values: ['no'], unsure: false } };
  const needing = supposingConsentIsNeeded(answers);
  const all: [Exception[], Answers][] = [
    [['exempt'], needing],
    [['cleared'], { ...answers, ...uncleared }],
    [['exempt', 'cleared'], { ...needing, ...uncleared }],
  ];
  const isKnown = { exempt: answers.exempt, cleared: answers.ec?.values[0] };
  return all.filter(([exceptions]) => exceptions.every((each) => !isKnown[each]));
}

const hasException = ({ conditions }: Case): boolean =>
  conditions.some(({ question }) => ['exempt', 'category', 'ec'].includes(question));

export function findingsOf<Published extends Rule>({
  rules,
  answers,
  today,
}: Check<Published>): Finding<Published>[] {
  const suppositions = withoutExceptions(answers);
  return rules.map((rule) => {
    const verdict = verdictOf(rule.cases, answers);
    const likely =
      verdict === 'may-apply' && rule.cases.some(hasException)
        ? suppositions.find(([, supposed]) => verdictOf(rule.cases, supposed) === 'applies')
        : undefined;
    return {
      rule,
      verdict,
      isComing: verdict !== 'not-indicated' && isComing(rule, today),
      unless: likely?.[0] ?? [],
      waitsFor: waitsFor(rule, answers),
    };
  });
}

/** The items of the EIA schedule, when one of them certainly applies and the answers do not say which. */
function openClearances<Found extends Finding>(findings: Found[], answers: Answers): Found[] {
  const items = findings.filter(({ rule, isComing }) => rule.isClearance && !isComing);
  if (answers.clearanceDue?.values[0] !== 'yes') return [];
  if (items.some(({ verdict }) => verdict === 'applies')) return [];
  return items.filter(({ rule }) => verdictOf(certain(rule.cases), answers) === 'may-apply');
}

/** The same findings, with those items as one clearance that applies. */
export function withOneClearance<Published extends Rule>(
  findings: Finding<Published>[],
  answers: Answers,
): Finding<Published>[] {
  const either = openClearances(findings, answers);
  const [first] = either;
  if (!first) return findings;
  const rules = either.map(({ rule }) => rule);
  const all = (field: 'law' | 'authority' | 'form'): string =>
    [...new Set(rules.flatMap((rule) => rule[field] || []))].join('; or ');
  const rule = {
    ...first.rule,
    slug: rules.map(({ slug }) => slug).join('-or-'),
    title: 'Environmental Clearance',
    summary: 'A clearance is certainly needed. Only the item of the schedule is open.',
    law: all('law'),
    authority: all('authority'),
    form: all('form'),
    cases: rules.flatMap(({ cases }) => certain(cases)),
  };
  return findings.flatMap((finding) => {
    if (finding === first)
      return { ...first, rule, verdict: 'applies' as const, unless: [], either };
    return either.includes(finding) ? [] : finding;
  });
}

/** Every verdict as it stands today, by id. */
export function verdictsOf(check: Check): { id: string; verdict: Verdict }[] {
  const findings = findingsOf(check);
  const joined = withOneClearance(findings, check.answers).filter(({ either }) => either);
  return [...findings, ...joined].map(({ rule, verdict, isComing }) => ({
    id: rule.slug,
    verdict: isComing ? 'may-apply' : verdict,
  }));
}

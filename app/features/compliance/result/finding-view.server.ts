import { titleOf, type Asked } from '../../../../domain/compliance/answers';
import type { Exception, Finding } from '../../../../domain/compliance/findings';
import { askedFor } from '../../../../domain/compliance/best-question';
import { QUESTIONS } from '../../../../domain/compliance/questions';
import { closeCalls, reasonsFor } from '../../../../domain/compliance/rules/reasons';
import { openQuestions, type Verdict } from '../../../../domain/compliance/rules/verdict';
import {
  checkerPath,
  FROM_RESULT,
  questionPath,
  VARIANT_STEP,
} from '../../../../domain/compliance/steps';
import { showStoredDay } from '../../../../domain/time/days';
import type { OpenCheck } from '../law/law.server';
import { factsOf, type Obligation, type ObligationFacts } from '../law/obligations.server';

export interface Link {
  label: string;
  href: string;
}

/** A finding in words, ready for the page. */
export interface FindingView extends ObligationFacts {
  /** Its anchor in the page. */
  id: string;
  verdict: Verdict;
  /** What is read while it is folded: when it is due, or what it turns on. */
  gist: string;
  reasons: string[];
  /** The questions that would settle a 'may apply', or the item of a clearance. */
  settledBy: Link[];
  /** The rules that it stands for, if one of several applies. */
  either: Link[];
  warnings: string[];
  caution: string | null;
}

const EXCEPTIONS: Record<Exception, string> = {
  exempt: 'your activity is one of the few that are exempt from consent',
  cleared: 'the project holds an Environmental Clearance',
};

/** Such as `unless the project holds an Environmental Clearance`, or nothing. */
export const unlessWords = ({ unless }: Finding): string =>
  unless[0] ? `unless ${unless.map((each) => EXCEPTIONS[each]).join(', or ')}` : '';

/** Where the visitor settles a doubt. A doubt about `sector` is always about its variant. */
export function linkTo(asked: Asked, check: OpenCheck): Link {
  return asked === 'sector'
    ? {
        label: 'Which kind of unit yours is',
        href: checkerPath(VARIANT_STEP.slug, check.query, FROM_RESULT),
      }
    : { label: titleOf(asked), href: questionPath(asked, check, FROM_RESULT) };
}

/** The same, in the words of the question. */
export function askAgain(asked: Asked, check: OpenCheck): Link {
  const label =
    asked === 'sector' || asked === 'state' ? VARIANT_STEP.heading : QUESTIONS[asked].label;
  return { ...linkTo(asked, check), label };
}

function timingOf({ rule, waitsFor }: Finding<Obligation>, { answers }: OpenCheck): string | null {
  const [stage] = answers.stage?.values ?? [];
  // An expansion needs its clearance before it is built. Anything else should be held by now.
  const isRunning = stage === 'operating' || (stage === 'expanding' && !rule.isClearance);
  if (isRunning && rule.ifOperating && !waitsFor) return rule.ifOperating;
  return [rule.timing, waitsFor].filter(Boolean).join('. ') || null;
}

function gistOf(finding: Finding<Obligation>, view: Omit<FindingView, 'gist'>): string {
  const [next] = view.deadlines;
  if (finding.isComing) return `In force from ${showStoredDay(finding.rule.inForceFrom)}`;
  if (finding.unless[0]) return `It applies ${unlessWords(finding)}`;
  if (view.verdict === 'applies') {
    return next ? `${next.date} (${next.status.toLowerCase()})` : (view.timing ?? '');
  }
  return view.settledBy[0]
    ? `Depends on: ${view.settledBy.map(({ label }) => label).join(', ')}`
    : '';
}

export function viewOf(finding: Finding<Obligation>, check: OpenCheck): FindingView {
  const { rule, verdict, waitsFor, unless, either = [] } = finding;
  const { answers, board, today } = check;
  const items = either.map((each) => each.rule);
  const leastTrusted = items.find(({ provenance }) => provenance.signOff.state !== 'signed');
  const open = (either[0] ? either : [finding]).flatMap((each) =>
    openQuestions(each.rule.cases, answers, each.verdict),
  );
  const view = {
    ...factsOf(rule, today),
    ...(waitsFor && { deadlines: [] }),
    provenance: ((rule.isUnknownHere && board) || leastTrusted || rule).provenance,
    timing: timingOf(finding, check),
    id: `rule-${rule.slug}`,
    verdict,
    reasons: rule.setAside
      ? [rule.setAside]
      : [
          ...(unless[0] ? [`It applies ${unlessWords(finding)}.`] : []),
          ...reasonsFor(rule.cases, answers, verdict),
        ],
    settledBy: [...new Set(open.flatMap((name) => askedFor(name, check) ?? []))].map((asked) =>
      linkTo(asked, check),
    ),
    either: items.map(({ title, path }) => ({ label: title, href: path })),
    warnings: closeCalls(rule.cases, answers, verdict),
    caution: verdict === 'not-indicated' ? (rule.caution ?? null) : null,
  };
  return { ...view, gist: gistOf(finding, view) };
}

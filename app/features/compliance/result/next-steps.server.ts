import type { Finding } from '../../../../domain/compliance/findings';
import { isUsual, thingsToDo } from '../../../../domain/compliance/priorities';
import type { OpenCheck } from '../law/law.server';
import type { Obligation } from '../law/obligations.server';
import { unlessWords, viewOf, type Link } from './finding-view.server';

export const MAX_STEPS = 3;

export interface NextStep extends Link {
  /** It may apply, so the step is to find out. */
  isDoubtful: boolean;
  sentences: string[];
  /** The questions that would say whether it applies. */
  settledBy: Link[];
  /** What is filed, and with whom. */
  filing: string;
  portal: Link | null;
  papers: string[];
}

function stepOf(finding: Finding<Obligation>, check: OpenCheck): NextStep {
  const { rule, verdict, unless } = finding;
  const { timing, reasons, deadlines, either, settledBy } = viewOf(finding, check);
  const { board } = check;
  const isDoubtful = verdict !== 'applies' && !unless[0];
  const [next] = deadlines;
  const said = isDoubtful
    ? settledBy[0]
      ? [isUsual(finding, check) && 'Your trade points to it', finding.rule.isClearance && timing]
      : [reasons.at(-1)?.replace(/\.$/, ''), timing]
    : [
        either[0] && 'One certainly applies, and only its item in the schedule is open',
        unless[0] && `It applies ${unlessWords(finding)}`,
        timing,
        next && `Next due on ${next.date} (${next.status.toLowerCase()})`,
      ];
  const isBoards = board && rule.authority === board.title;
  const isConsent = isBoards && rule.topic === 'consent';
  return {
    label: rule.title,
    href: rule.path,
    isDoubtful,
    sentences: said.flatMap((words) => (words ? `${words}.` : [])),
    settledBy: verdict === 'applies' ? [] : settledBy,
    filing: [rule.form, (isBoards && board.shortName) || rule.authority]
      .filter(Boolean)
      .join(' · '),
    portal:
      isConsent && board.portal?.href
        ? { label: board.portal.label, href: board.portal.href }
        : null,
    papers: rule.papers,
  };
}

export function nextSteps(findings: Finding<Obligation>[], check: OpenCheck): NextStep[] {
  return thingsToDo(findings, check)
    .slice(0, MAX_STEPS)
    .map((finding) => stepOf(finding, check));
}

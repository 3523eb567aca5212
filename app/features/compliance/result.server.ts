import {
  json,
  type LoaderFunctionArgs,
  type MetaDescriptor,
  type TypedResponse,
} from '@remix-run/node';

import { QUESTIONS, type QuestionName } from '../../../domain/compliance/questions';
import { openFeature, trailTo } from '~/features/pages/feature.server';
import type { Framing } from '~/layout/frame';
import { describePage } from '~/seo/describe-page.server';
import {
  listAnswers,
  readAnswers,
  type Answers,
  type ListedAnswer,
} from '../../../domain/compliance/answers';
import { showDay, todayInIndia, type Day } from '../../../domain/time/days';
import { enquiryLink } from './enquiry-link';
import {
  factsOf,
  loadObligations,
  type Obligation,
  type ObligationFacts,
} from './obligations.server';
import { ownFilings, startsLater } from './own-filings';
import { closeCalls, reasonsFor } from '../../../domain/compliance/rules/reasons';
import { openQuestions, verdictOf, type Verdict } from '../../../domain/compliance/rules/verdict';
import { checkerPath, questionPath, STEPS } from '../../../domain/compliance/steps';

interface Link {
  label: string;
  href: string;
}

export interface Finding extends ObligationFacts {
  /** Its anchor in the page. */
  id: string;
  verdict: Verdict;
  reasons: string[];
  /** The questions that would settle a 'may apply'. */
  settledBy: Link[];
  warnings: string[];
  caution: string | null;
}

export interface Result {
  heading: string;
  text: string;
  disclaimer?: string;
  groups: { verdict: Verdict; title: string; findings: Finding[] }[];
  /** What applies, and by when. */
  needs: { id: string; title: string; when: string | null }[];
  warnings: string[];
  answers: (ListedAnswer & { href: string })[];
  address: string;
  enquiryHref: string;
  calendarHref: string | null;
}

export interface ResultData {
  trail: Link[];
  /** Null when an answer could not be read. `problems` then lead to where each is put right. */
  result: Result | null;
  problems: Link[];
  frame?: Framing;
  meta: MetaDescriptor[];
}

const GROUPS: [Verdict, string][] = [
  ['applies', 'Applies'],
  ['may-apply', 'May apply'],
  ['not-indicated', 'Not indicated by your answers'],
];

function findingOf(
  obligation: Obligation,
  answers: Answers,
  query: URLSearchParams,
  today: Day,
): Finding {
  const { cases, caution } = obligation;
  const verdict = verdictOf(cases, answers);
  const facts = factsOf(obligation, today);
  const waits = startsLater(obligation, answers) && facts.deadlines.length > 0;
  return {
    ...facts,
    ...(waits && { deadlines: [], timing: 'Filing starts once the site is operating' }),
    id: `rule-${obligation.slug}`,
    verdict,
    reasons: reasonsFor(cases, answers),
    settledBy: openQuestions(cases, answers).map((name) => ({
      label: QUESTIONS[name].title,
      href: questionPath(name, query),
    })),
    warnings: closeCalls(cases, answers),
    caution: verdict === 'not-indicated' ? caution : null,
  };
}

function needOf({ id, title, timing, deadlines: [next] }: Finding): Result['needs'][number] {
  return { id, title, when: next ? `${next.date} (${next.status.toLowerCase()})` : timing };
}

export async function loadResult(args: LoaderFunctionArgs): Promise<TypedResponse<ResultData>> {
  const { context, request } = args;
  const [wording, obligations] = await Promise.all([
    openFeature(args, 'checker'),
    loadObligations(context),
  ]);
  const query = new URL(request.url).searchParams;
  const { answers, problems } = readAnswers(query);
  const path = checkerPath('result', query);
  const hrefOf = (name: QuestionName): string => questionPath(name, query);

  const page = {
    trail: trailTo('checker'),
    problems: problems.map(({ question, message }) => ({
      label: `${QUESTIONS[question].title}: ${message}`,
      href: hrefOf(question),
    })),
    meta: await describePage(context, {
      path,
      title: `Your result | ${wording.name}`,
      unlisted: true,
    }),
  };
  if (problems.length > 0) return json({ ...page, result: null }, { status: 400 });

  const today = todayInIndia();
  const findings = obligations.map((obligation) => findingOf(obligation, answers, query, today));
  const found = (wanted: Verdict): Finding[] =>
    findings.filter(({ verdict }) => verdict === wanted);
  const titles = (wanted: Verdict): string[] => found(wanted).map(({ title }) => title);
  const listed = listAnswers(
    answers,
    STEPS.flatMap(({ questions }) => questions),
  );
  const result: Result = {
    heading: wording.resultHeading || 'Your result',
    text: `Your answers, checked against ${findings.length} national rules on ${showDay(today)}.`,
    disclaimer: wording.disclaimer,
    groups: GROUPS.map(([verdict, title]) => ({ verdict, title, findings: found(verdict) })),
    needs: found('applies').map(needOf),
    warnings: [...new Set(findings.flatMap(({ warnings }) => warnings))],
    answers: listed.map((answer) => ({ ...answer, href: hrefOf(answer.question) })),
    address: context.siteUrl + path,
    enquiryHref: enquiryLink({
      path,
      answers: listed,
      applies: titles('applies'),
      mayApply: titles('may-apply'),
    }),
    calendarHref:
      ownFilings(obligations, answers, today).length > 0 ? checkerPath('result.ics', query) : null,
  };
  return json({ ...page, result, frame: { enquireHref: result.enquiryHref } });
}

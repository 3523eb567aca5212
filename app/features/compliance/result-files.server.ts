import type { LoaderFunctionArgs } from '@remix-run/node';
import { icalOf } from './calendar/ical';
import { openFeatureFile } from '~/features/pages/feature.server';
import { publicFile } from '~/content/headers';
import { readAnswers, type Answers } from '../../../domain/compliance/answers';
import { todayInIndia } from '../../../domain/time/days';
import { loadObligations, type Obligation } from './obligations.server';
import { ownFilings } from './own-filings';
import { verdictOf } from '../../../domain/compliance/rules/verdict';
import { checkerPath } from '../../../domain/compliance/steps';

async function readCheck(
  args: LoaderFunctionArgs,
): Promise<{ obligations: Obligation[]; answers: Answers }> {
  await openFeatureFile(args, 'checker');
  const { answers, problems } = readAnswers(new URL(args.request.url).searchParams);
  if (problems.length > 0) {
    const causes = problems.map(({ parameter, message }) => ({ parameter, message }));
    const error = causes.map(({ parameter, message }) => `${parameter}: ${message}`).join(' ');
    throw Response.json({ error, problems: causes }, { status: 400 });
  }
  return { obligations: await loadObligations(args.context), answers };
}

export async function loadResultJson(args: LoaderFunctionArgs): Promise<Response> {
  const { obligations, answers } = await readCheck(args);
  const verdicts = obligations.map(({ slug, cases }) => ({
    id: slug,
    verdict: verdictOf(cases, answers),
  }));
  return publicFile(JSON.stringify({ obligations: verdicts }), 'application/json');
}

export async function loadResultCalendar(args: LoaderFunctionArgs): Promise<Response> {
  const { obligations, answers } = await readCheck(args);
  const url = args.context.siteUrl + checkerPath('result', new URL(args.request.url).searchParams);
  const calendar = icalOf(ownFilings(obligations, answers, todayInIndia()), {
    name: 'My environmental filings',
    url,
  });
  return publicFile(calendar, 'text/calendar', {
    'Content-Disposition': 'attachment; filename="my-filings.ics"',
  });
}

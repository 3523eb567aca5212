import type { LoaderFunctionArgs } from '@remix-run/node';
import { findingsOf, verdictsOf } from '../../../../domain/compliance/findings';
import { ownFilings } from '../../../../domain/compliance/priorities';
import { checkerPath } from '../../../../domain/compliance/steps';
import { publicFile } from '~/content/headers';
import { openFeatureFile } from '~/features/pages/feature.server';
import { icalOf } from '../calendar/ical';
import { checkOf, loadLaw, type OpenCheck } from '../law/law.server';

async function openCheck(args: LoaderFunctionArgs): Promise<OpenCheck> {
  await openFeatureFile(args, 'checker');
  const check = checkOf(new URL(args.request.url).searchParams, await loadLaw(args.context));
  if (check.problems.length > 0) {
    const causes = check.problems.map(({ parameter, message }) => ({ parameter, message }));
    const error = causes.map(({ parameter, message }) => `${parameter}: ${message}`).join(' ');
    throw Response.json({ error, problems: causes }, { status: 400 });
  }
  return check;
}

export async function loadResultJson(args: LoaderFunctionArgs): Promise<Response> {
  const check = await openCheck(args);
  const result = { category: check.standing.category, obligations: verdictsOf(check) };
  return publicFile(JSON.stringify(result), 'application/json');
}

export async function loadResultCalendar(args: LoaderFunctionArgs): Promise<Response> {
  const check = await openCheck(args);
  const calendar = icalOf(ownFilings(findingsOf(check), check), {
    name: 'My environmental filings',
    url: args.context.siteUrl + checkerPath('result', check.query),
  });
  return publicFile(calendar, 'text/calendar', {
    'Content-Disposition': 'attachment; filename="my-filings.ics"',
  });
}

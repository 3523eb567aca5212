import type { LoaderFunctionArgs, MetaDescriptor } from '@remix-run/node';
import { FEATURE_PATHS } from '../../../../domain/features';
import { obligationPath } from '../../../../domain/addresses/paths';
import {
  addDays,
  showDay,
  showWeekday,
  todayInIndia,
  type Day,
} from '../../../../domain/time/days';
import {
  deadlineOf,
  filingsBetween,
  upcomingFilings,
  type Deadline,
  type Filing,
} from '../../../../domain/compliance/filings';
import { loadObligations, type Obligation } from '../obligations.server';
import { isSignedOff } from '../../../../domain/compliance/rules/sign-off';
import { openFeature, openFeatureFile, type Wording } from '~/features/pages/feature.server';
import { publicFile } from '~/content/headers';
import { loadFeatures } from '~/content/load.server';
import { describePage } from '~/seo/describe-page.server';
import { filterRows, readFilters, withFilters, type FilterRow, type Filters } from './filters';
import { icalOf } from './ical';
import { drawYear, lastDay, type Year } from './year';

const FEED_PATH = `${FEATURE_PATHS.calendar}/feed.ics`;
/** A missed filing must not vanish from a subscriber's calendar on the morning after. */
const FEED_KEEPS_DAYS = 90;

export interface ListedFiling extends Deadline, Pick<Obligation, 'authority' | 'source'> {
  id: string;
  /** The rule's own page, while the checker is on. */
  href: string | null;
  signedOff: boolean;
}

export interface CalendarData {
  wording: Wording<'calendar'>;
  summary: string;
  filters: FilterRow[];
  year: Year;
  days: { day: Day; date: string; weekday: string; filings: ListedFiling[] }[];
  feed: { path: string; url: string; subscribe: string };
  checkerHref: string | null;
  meta: MetaDescriptor[];
}

const onTopic = (obligations: Obligation[], filters: Filters): Obligation[] =>
  obligations.filter(({ topic }) => !filters.topic || topic === filters.topic);

export async function loadCalendar(args: LoaderFunctionArgs): Promise<CalendarData> {
  const { context, request } = args;
  const [wording, obligations, features] = await Promise.all([
    openFeature(args, 'calendar'),
    loadObligations(context),
    loadFeatures(context),
  ]);
  const filters = readFilters(new URL(request.url).searchParams);
  const today = todayInIndia();
  const until = filters.within ? addDays(today, Number(filters.within)) : lastDay(today);
  const filings = filingsBetween(onTopic(obligations, filters), today, until);
  const hasChecker = features.checker !== false;

  const listed = (filing: Filing<Obligation>): ListedFiling => ({
    ...deadlineOf(filing, today),
    id: filing.id,
    href: hasChecker ? obligationPath(filing.obligation.slug) : null,
    authority: filing.obligation.authority,
    source: filing.obligation.source,
    signedOff: isSignedOff(filing.obligation),
  });
  const topics = obligations.filter(({ dueDates }) => dueDates?.length).map(({ topic }) => topic);
  const feedPath = withFilters(FEED_PATH, { topic: filters.topic });
  const feedUrl = context.siteUrl + feedPath;

  return {
    wording,
    summary: `${filings.length || 'No'} ${filings.length === 1 ? 'filing' : 'filings'} from ${showDay(today)} to ${showDay(until)}.`,
    filters: filterRows(FEATURE_PATHS.calendar, filters, topics),
    year: drawYear(filings, today),
    days: [...new Set(filings.map(({ due }) => due))].map((day) => ({
      day,
      date: showDay(day),
      weekday: showWeekday(day),
      filings: filings.filter(({ due }) => due === day).map(listed),
    })),
    feed: { path: feedPath, url: feedUrl, subscribe: feedUrl.replace(/^https?/, 'webcal') },
    checkerHref: hasChecker ? FEATURE_PATHS.checker : null,
    meta: await describePage(context, {
      path: FEATURE_PATHS.calendar,
      title: wording.name,
      description: wording.text,
      seo: wording.seo,
    }),
  };
}

export async function loadCalendarFeed(args: LoaderFunctionArgs): Promise<Response> {
  const { context, request } = args;
  await openFeatureFile(args, 'calendar');
  const obligations = onTopic(
    await loadObligations(context),
    readFilters(new URL(request.url).searchParams),
  );
  const filings = upcomingFilings(obligations, addDays(todayInIndia(), -FEED_KEEPS_DAYS));
  return publicFile(
    icalOf(filings, {
      name: 'Environmental filings',
      url: context.siteUrl + FEATURE_PATHS.calendar,
    }),
    'text/calendar',
  );
}

import { setTimeout as sleep } from 'node:timers/promises';
import { json, type AppLoadContext, type LoaderFunctionArgs } from '@remix-run/node';
import { addressOf } from '../../../domain/addresses/addresses';
import {
  readPeriod,
  type Period,
  type PeriodProblem,
  type Preset,
} from '../../../domain/leads/period';
import type { Role } from '../../../domain/roles';
import { SECOND } from '../../../domain/time/clock';
import { todayInIndia, type Day } from '../../../domain/time/days';
import type { ReportFigures } from '../../../server/records/report';
import type { Answer } from '../form.server';
import { requireStaff } from '../guard.server';
import { reportQuery } from './report-queries';
import { caveats, LINES } from './words';

export interface Shown {
  figures: ReportFigures;
  caveats: string[];
  /** False while the dataset cannot say which page is which service's. */
  knowsServices: boolean;
}

export interface ReportData {
  today: Day;
  role: Role;
  /** As it was typed, if it was refused. */
  period: Period & { preset?: Preset };
  outcome: Shown | PeriodProblem;
}

/** The report opens without these if the dataset is slow or down. */
async function askDataset({ content }: AppLoadContext) {
  const found = await Promise.race([
    content.fetch(reportQuery).catch(() => undefined),
    sleep(2 * SECOND, undefined, { ref: false }),
  ]);
  const titles = found?.services.flatMap((service): [string, string][] => {
    const path = addressOf(service);
    return path && typeof service.title === 'string' ? [[path, service.title.trim()]] : [];
  });
  return { services: titles && new Map(titles), isSwitchedOff: found?.isCounting === false };
}

export async function loadReport({
  request,
  context,
}: LoaderFunctionArgs): Promise<Answer<ReportData>> {
  const { role } = await requireStaff(request, context, 'consultant');
  const query = new URL(request.url).searchParams;
  const page = { today: todayInIndia(), role };
  const period = readPeriod(query, page.today);
  if ('problem' in period) {
    const typed = { from: query.get('from') ?? '', to: query.get('to') ?? '' };
    return json({ ...page, period: typed, outcome: period }, 400);
  }

  const { report } = context;
  const { services, isSwitchedOff } = await askDataset(context);
  const figures = await report.figures({
    period,
    services: services ?? new Map(),
    most: (table) => (query.get('more') === table ? LINES.long : LINES.short),
  });
  const coverage = {
    countedDays: figures.countedDays,
    isSwitchedOff,
    keptSince: report.keptSince(),
  };
  const said = caveats({ ...coverage, period, today: page.today });
  return json({
    ...page,
    period,
    outcome: { figures, caveats: said, knowsServices: Boolean(services) },
  });
}

import type { AppLoadContext } from '@remix-run/node';
import { obligationPath } from '../../../../domain/addresses/paths';
import { deadlineOf, upcomingFilings, type Deadline } from '../../../../domain/compliance/filings';
import { isComing } from '../../../../domain/compliance/rules/in-state';
import { readRule, type Rule } from '../../../../domain/compliance/rules/rule';
import { showStates } from '../../../../domain/compliance/states';
import { showStoredDay, type Day } from '../../../../domain/time/days';
import { prepareContent } from '~/content/load.server';
import { serviceLinks } from '~/content/service-links';
import { provenanceOf, type Provenance } from './provenance';
import { obligationsQuery } from './queries';

export interface Obligation extends Rule {
  _updatedAt: string;
  path: string;
  provenance: Provenance;
  service: { label: string; href: string } | null;
}

export async function loadObligations(context: AppLoadContext): Promise<Obligation[]> {
  const stored = await context.content.fetch(obligationsQuery);
  return (await prepareContent(context, stored)).map((prepared, place) => {
    const slug = prepared.slug?.current ?? '';
    return {
      ...readRule({ ...prepared, slug }),
      path: obligationPath(slug),
      provenance: provenanceOf(prepared, stored[place]),
      service: serviceLinks(prepared.offered)[0] ?? null,
    };
  });
}

/** An obligation in words, ready for a page. */
export interface ObligationFacts extends Pick<
  Obligation,
  'path' | 'title' | 'summary' | 'law' | 'authority' | 'form' | 'timing' | 'provenance' | 'service'
> {
  /** The next date of each return that it calls for. */
  deadlines: Deadline[];
  inForceFrom: string | null;
  /** The states that it is for, unless it is national. */
  where: string | null;
}

export function factsOf(obligation: Obligation, today: Day): ObligationFacts {
  const { path, title, summary, law, authority, form, timing, provenance, service } = obligation;
  const from = showStoredDay(obligation.inForceFrom);
  return {
    path,
    title,
    summary,
    law,
    authority,
    form,
    timing,
    provenance,
    service,
    deadlines: upcomingFilings([obligation], today)
      .filter((filing, _, all) => all.find(({ label }) => label === filing.label) === filing)
      .map((filing) => deadlineOf(filing, today)),
    inForceFrom: from && isComing(obligation, today) ? `${from}. It is not in force yet` : from,
    where: showStates(obligation.states) || null,
  };
}

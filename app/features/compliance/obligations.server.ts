import type { AppLoadContext } from '@remix-run/node';
import { obligationPath } from '../../../domain/addresses/paths';
import { loadContent } from '~/content/load.server';
import type { Prepared } from '~/content/prepare.server';
import type { ObligationsQueryResult } from '../../../schemas/sanity-types';
import { serviceLinks } from '~/content/service-links';
import { showStoredDay, type Day } from '../../../domain/time/days';
import { deadlineOf, upcomingFilings, type Deadline } from '../../../domain/compliance/filings';
import { obligationsQuery } from './queries';
import { readCases } from '../../../domain/compliance/rules/read-cases';
import { isSignedOff } from '../../../domain/compliance/rules/sign-off';
import type { Case } from '../../../domain/compliance/rules/verdict';

type Stored = Prepared<ObligationsQueryResult>[number];

export type Obligation = Omit<Stored, 'cases' | 'slug' | 'title'> & {
  slug: string;
  title: string;
  cases: Case[];
};

export async function loadObligations(context: AppLoadContext): Promise<Obligation[]> {
  return (await loadContent(context, obligationsQuery)).map((stored) => ({
    ...stored,
    slug: stored.slug ?? '',
    title: stored.title ?? '',
    cases: readCases(stored.cases),
  }));
}

/** An obligation in words, ready for a page. */
export interface ObligationFacts extends Pick<
  Obligation,
  'title' | 'summary' | 'law' | 'authority' | 'form' | 'timing' | 'source' | 'unconfirmed'
> {
  path: string;
  /** The next date of each return that it calls for. */
  deadlines: Deadline[];
  inForceFrom: string | null;
  researchedOn: string | null;
  signedOff: string | null;
  service: { label: string; href: string } | null;
}

export function factsOf(obligation: Obligation, today: Day): ObligationFacts {
  const { slug, title, summary, law, authority, form, timing, source, unconfirmed, signOff } =
    obligation;
  return {
    path: obligationPath(slug),
    title,
    summary,
    law,
    authority,
    form,
    timing,
    source,
    unconfirmed,
    deadlines: upcomingFilings([obligation], today)
      .filter((filing, _, all) => all.find(({ label }) => label === filing.label) === filing)
      .map((filing) => deadlineOf(filing, today)),
    inForceFrom: showStoredDay(obligation.inForceFrom),
    researchedOn: showStoredDay(obligation.researchedOn),
    signedOff: isSignedOff(obligation) ? `${signOff?.by} on ${showStoredDay(signOff?.on)}` : null,
    service: serviceLinks(obligation.services)[0] ?? null,
  };
}

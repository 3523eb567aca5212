import type { AppLoadContext } from '@remix-run/node';
import { FEATURE_PATHS } from '../../../../domain/features';
import { todayInIndia } from '../../../../domain/time/days';
import { deadlineOf, upcomingFilings, type Deadline } from '../../../../domain/compliance/filings';
import { isSignedOff } from '../../../../domain/compliance/rules/sign-off';
import { loadContent, loadFeatures } from '~/content/load.server';
import { serviceDatesQuery } from './queries';

/** What a service's page takes from the calendar and the checker. Each is null when switched off. */
export interface ServiceGuidance {
  next: (Deadline & { signedOff: boolean; href: string }) | null;
  checkerHref: string | null;
}

export async function loadServiceGuidance(
  context: AppLoadContext,
  serviceSlug: string,
): Promise<ServiceGuidance> {
  const [obligations, features] = await Promise.all([
    loadContent(context, serviceDatesQuery, { slug: serviceSlug }),
    loadFeatures(context),
  ]);
  const today = todayInIndia();
  const filing = upcomingFilings(obligations, today).find(({ confirmed }) => confirmed);
  return {
    next:
      filing && features.calendar !== false
        ? {
            ...deadlineOf(filing, today),
            signedOff: isSignedOff(filing.obligation),
            href: FEATURE_PATHS.calendar,
          }
        : null,
    checkerHref: features.checker === false ? null : FEATURE_PATHS.checker,
  };
}

import type { AppLoadContext, MetaDescriptor } from '@remix-run/node';
import { defineQuery } from 'groq';
import { servicePath } from '../../../domain/addresses/paths';
import {
  loadServiceGuidance,
  type ServiceGuidance,
} from '~/features/compliance/calendar/service-guidance.server';
import { loadContent } from '~/content/load.server';
import type { Prepared } from '~/content/prepare.server';
import type { ServiceQueryResult } from '../../../schemas/sanity-types';
import { ENQUIRY_ANCHOR } from '~/features/enquiry/form';
import type { Framing } from '~/layout/frame';
import { describePage } from '~/seo/describe-page.server';
import { questionsAnswered, serviceOffered } from '~/seo/structured-data.server';
import type { Crumb } from '~/ui/masthead';
import { sectionProjection } from '../pages/sections/query';

const serviceQuery = defineQuery(`*[_type == "service" && slug.current == $slug][0]{
  _id, _type, title, subtitle, "slug": slug.current, image, whoNeedsIt, whatWeDo, haveReady,
  questions, seo,
  sections[]${sectionProjection},
  related[]->{_id, title, subtitle, image, "slug": slug.current},
  "wording": *[_type == "siteSettings" && _id == "siteSettings"][0].serviceWording
}`);

const TRAIL = [
  { label: 'Home', href: '/' },
  { label: 'Services', href: '/services' },
];

export type Service = NonNullable<Prepared<ServiceQueryResult>> & {
  title: string;
  trail: Crumb[];
  guidance: ServiceGuidance;
};

export interface ServiceData {
  service: Service;
  frame: Framing;
  meta: MetaDescriptor[];
}

export async function loadService(
  context: AppLoadContext,
  slug: string,
): Promise<ServiceData | null> {
  const stored = await loadContent(context, serviceQuery, { slug });
  if (!stored) return null;
  const guidance = await loadServiceGuidance(context, slug);
  const service = { ...stored, title: stored.title || slug, trail: TRAIL, guidance };
  const meta = await describePage(context, {
    path: servicePath(slug),
    title: service.title,
    description: service.subtitle,
    seo: service.seo,
    trail: TRAIL,
    structured: [
      serviceOffered(service.title, service.subtitle),
      questionsAnswered(service.questions ?? []),
    ],
  });
  return { service, frame: { enquireHref: `#${ENQUIRY_ANCHOR}` }, meta };
}

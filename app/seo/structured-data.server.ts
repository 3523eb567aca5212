import type {
  Article,
  BreadcrumbList,
  FAQPage,
  JobPosting,
  LocalBusiness,
  Organization,
  Service,
} from 'schema-dts';
import { plainParagraphs } from '../../domain/rich-text';
import { readGstin } from '../../domain/firm/entries';
import { openingHours } from '../../domain/firm/opening-hours';
import { INDIA_ZONE } from '../../domain/time/clock';
import type { PictureData, Prepared } from '~/content/prepare.server';
import type { Question, RichText } from '../../schemas/sanity-types';
import type { SiteContent } from '~/content/site.server';
import type { Crumb } from '~/ui/masthead';

/** What every piece of structured data may say of its page and of the firm. */
export interface Surroundings {
  siteUrl: string;
  url: string;
  image: string;
  settings: SiteContent['settings'];
}

type Thing =
  Article | BreadcrumbList | FAQPage | JobPosting | LocalBusiness | Organization | Service;

/** JSON-LD objects, or nothing when the content does not support any. */
export type StructuredData = (page: Surroundings) => Thing | Thing[] | undefined;

function pictureUrl(picture: PictureData, siteUrl: string): string {
  return new URL(`${picture.src}&w=${Math.min(picture.width, 1200)}`, siteUrl).href;
}

function firm({ siteUrl, settings }: Surroundings) {
  return {
    '@type': 'Organization',
    '@id': `${siteUrl}/#firm`,
    name: settings.name ?? undefined,
    url: siteUrl,
  } as const;
}

export const organisation: StructuredData = (page) => {
  const { brand, description, logo, email, phone, address, sample, facebook, instagram, linkedin } =
    page.settings;
  return {
    ...firm(page),
    alternateName: brand ?? undefined,
    description: description ?? undefined,
    logo: logo ? pictureUrl(logo, page.siteUrl) : undefined,
    taxID: readGstin(page.settings.gstin) ?? undefined,
    ...(!sample && {
      email: email ?? undefined,
      telephone: phone ?? undefined,
      address: address?.replaceAll('\n', ', '),
      sameAs: [facebook, instagram, linkedin].flatMap((profile) => profile?.href ?? []),
    }),
  };
};

/** Each real office that has an address, as a place of business. */
export const officesKept: StructuredData = (page) =>
  (page.settings.offices ?? []).flatMap(({ title, address, phone, hours, href, sample }) => {
    if (sample || typeof address !== 'string' || !address.trim()) return [];
    const pinCode = address.match(/\b[1-9]\d\d ?\d{3}\b/g)?.at(-1);
    const open = openingHours(typeof hours === 'string' ? hours : '');
    return {
      '@type': 'LocalBusiness' as const,
      name: [page.settings.name, title].filter(Boolean).join(', '),
      parentOrganization: firm(page),
      url: page.url,
      image: page.image,
      address: {
        '@type': 'PostalAddress' as const,
        streetAddress: address.trim().replace(/[\s,]*\n\s*/g, ', '),
        ...(pinCode && { postalCode: pinCode.replace(' ', ''), addressCountry: 'IN' }),
      },
      telephone: phone,
      openingHours: open.length > 0 ? open : undefined,
      hasMap: href ?? undefined,
    };
  });

/** `trail` ends with the page itself. */
export function breadcrumbs(trail: Crumb[]): StructuredData {
  return ({ siteUrl }) => ({
    '@type': 'BreadcrumbList',
    itemListElement: trail.map(({ label, href }, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      name: label,
      item: siteUrl + href,
    })),
  });
}

export function serviceOffered(name: string, description: string | null): StructuredData {
  return (page) => ({
    '@type': 'Service',
    name,
    description: description ?? undefined,
    url: page.url,
    provider: firm(page),
    areaServed: { '@type': 'Country', name: 'India' },
  });
}

export function questionsAnswered(questions: Prepared<Question>[]): StructuredData {
  const mainEntity = questions.flatMap(({ question, answer }) =>
    question && answer?.length
      ? {
          '@type': 'Question' as const,
          name: question,
          acceptedAnswer: { '@type': 'Answer' as const, text: plainParagraphs(answer) },
        }
      : [],
  );
  return () => (mainEntity.length > 0 ? { '@type': 'FAQPage', mainEntity } : undefined);
}

interface ArticleFacts {
  title: string | null;
  subtitle: string | null;
  publishedOn: string | null;
  author: string | null;
}

export function articlePublished({
  title,
  subtitle,
  publishedOn,
  author,
}: ArticleFacts): StructuredData {
  return (page) => ({
    '@type': 'Article',
    headline: title ?? undefined,
    description: subtitle ?? undefined,
    datePublished: publishedOn ?? undefined,
    image: page.image,
    mainEntityOfPage: page.url,
    author: author ? { '@type': 'Person', name: author } : firm(page),
    publisher: firm(page),
  });
}

interface OpeningFacts {
  _createdAt: string;
  title: string | null;
  summary: string | null;
  description: Prepared<RichText> | null;
  closingDate: string | null;
  location: string | null;
  employmentType: string | null;
}

export function jobOffered(opening: OpeningFacts): StructuredData {
  const { _createdAt, title, summary, description, closingDate, location, employmentType } =
    opening;
  return (page) => ({
    '@type': 'JobPosting',
    title: title ?? undefined,
    description: [summary, plainParagraphs(description ?? [])].filter(Boolean).join('\n\n'),
    datePosted: _createdAt,
    validThrough: closingDate ? `${closingDate.slice(0, 10)}T23:59:59${INDIA_ZONE}` : undefined,
    employmentType: employmentType ?? undefined,
    hiringOrganization: firm(page),
    jobLocation: {
      '@type': 'Place',
      address: {
        '@type': 'PostalAddress',
        addressLocality: location ?? undefined,
        addressCountry: 'IN',
      },
    },
    directApply: true,
  });
}

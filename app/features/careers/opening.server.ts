import type { AppLoadContext } from '@remix-run/node';
import { defineQuery } from 'groq';
import { openingPath, hasClosed } from '../../../domain/careers';
import { loadContent } from '~/content/load.server';
import type { Prepared } from '~/content/prepare.server';
import type { CareerWording, OpeningQueryResult } from '../../../schemas/sanity-types';

const openingQuery = defineQuery(`{
  "opening": *[_type == "opening" && slug.current == $slug && defined(title)][0]{
    _createdAt, title, summary, closingDate, location, employmentType, experience, description, seo, sample
  },
  "wording": *[_type == "siteSettings" && _id == "siteSettings"][0].careerWording,
  "careerTitle": *[_type == "page" && _id == "page-career"][0].title
}`);

export type OpeningContent = NonNullable<Prepared<OpeningQueryResult>['opening']> & {
  slug: string;
  path: string;
  closed: boolean;
  wording: Partial<CareerWording>;
  careerTitle: string;
};

/** A published opening, closed or not, or null. */
export async function loadOpening(
  context: AppLoadContext,
  slug = '',
): Promise<OpeningContent | null> {
  const { opening, wording, careerTitle } = await loadContent(context, openingQuery, { slug });
  return (
    opening && {
      ...opening,
      slug,
      path: openingPath(slug),
      closed: hasClosed(opening.closingDate),
      wording: wording ?? {},
      careerTitle: careerTitle || 'Career',
    }
  );
}

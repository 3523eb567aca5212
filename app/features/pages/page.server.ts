import type { AppLoadContext, MetaDescriptor } from '@remix-run/node';
import {
  FIXED_PAGES,
  HOME_PAGE_ID,
  NOT_FOUND_PAGE_ID,
  pagePath,
  SERVICES_PAGE_ID,
} from '../../../domain/addresses/paths';
import { anchorOf } from '~/features/enquiry/built/definition';
import { ENQUIRY_ANCHOR } from '~/features/enquiry/form';
import type { Framing } from '~/layout/frame';
import { describePage } from '~/seo/describe-page.server';
import { officesKept, organisation, questionsAnswered } from '~/seo/structured-data.server';
import { loadContent } from '~/content/load.server';
import { loadSite } from '~/content/site.server';
import { pageQuery, serviceListQuery } from './queries';
import type { Prepared } from '~/content/prepare.server';
import type { PageQueryResult } from '../../../schemas/sanity-types';

export type PageContent = NonNullable<Prepared<PageQueryResult>>;

export interface PageData {
  page: PageContent;
  frame: Framing;
  meta: MetaDescriptor[];
}

function introduction({ sections }: PageContent): string | undefined {
  const opening = sections?.[0];
  return opening && 'text' in opening ? opening.text : undefined;
}

/** The place of the page's first form, if it has one. */
function ownForm({ sections }: PageContent): string | undefined {
  for (const section of sections ?? []) {
    if (section._type === 'enquiryForm') return `#${ENQUIRY_ANCHOR}`;
    if (section._type === 'customForm') return `#${anchorOf(section.form)}`;
  }
  return undefined;
}

/** A full menu sends visitors to the Services page, which must then list them whatever staff took off it. */
async function withAllServices(context: AppLoadContext, page: PageContent): Promise<PageContent> {
  const sections = page.sections ?? [];
  if (sections.some(({ _type }) => _type === 'serviceList')) return page;
  if (!(await loadSite(context)).allServices) return page;
  return { ...page, sections: [...sections, await loadContent(context, serviceListQuery)] };
}

/** The page that staff published at a slug, or null. */
export async function loadPage(context: AppLoadContext, slug: string): Promise<PageData | null> {
  if (slug === FIXED_PAGES[NOT_FOUND_PAGE_ID]) return null;
  const stored = await loadContent(context, pageQuery, { slug });
  if (!stored) return null;
  const page = stored._id === SERVICES_PAGE_ID ? await withAllServices(context, stored) : stored;
  const isHome = page._id === HOME_PAGE_ID;
  const questions = page.sections?.flatMap(
    (section) => (section._type === 'questions' && section.questions) || [],
  );
  const showsOffices = isHome || page.sections?.some(({ _type }) => _type === 'offices');
  const meta = await describePage(context, {
    path: pagePath(slug),
    title: isHome ? null : (page.title ?? slug),
    description: introduction(page),
    lang: page.lang,
    seo: page.seo,
    sample: page.sample,
    structured: [
      ...(isHome ? [organisation] : []),
      ...(showsOffices ? [officesKept] : []),
      questionsAnswered(questions ?? []),
    ],
  });
  const enquireHref = ownForm(page);
  const { standalone, hideMenus } = page;
  return { page, frame: { standalone, hideMenus, enquireHref }, meta };
}

import { publishedIdOf } from '../document-ids';
import { FEATURE_PATHS } from '../features';
import { ADDRESSED, HOME_SLUG, INDEX_PAGES, PAGE_TYPES, pathOf } from './addresses';

export const HOME_PAGE_ID = 'page-home';
export const SERVICES_PAGE_ID = 'page-services';
export const CONTACT_PAGE_ID = 'page-contact';
export const NOT_FOUND_PAGE_ID = 'page-not-found';

/** The pages that the site's own links rely on, by id, with the slug that each must keep. */
export const FIXED_PAGES: Readonly<Record<string, string>> = {
  [HOME_PAGE_ID]: HOME_SLUG,
  'page-about': 'about',
  'page-awards': 'about/founder',
  'page-career': 'about/career',
  [SERVICES_PAGE_ID]: 'services',
  [CONTACT_PAGE_ID]: 'contact',
  'page-linktree': 'linktree',
  'page-terms': 'terms',
  'page-privacy': 'terms/privacy',
  'page-conditions': 'terms/terms',
  [NOT_FOUND_PAGE_ID]: 'not-found',
};

/** The same for services: the ESG page has a place of its own in the menu and on the home page. */
const FIXED_SERVICES: Readonly<Record<string, string>> = { 'service-esg': 'esg' };

/** Paths that never hold content, each with everything below it. */
export const PROGRAM_ROOTS: readonly string[] = [
  'api',
  'assets',
  'cms',
  'enquiry',
  'healthz',
  'preview',
  'readyz',
  'share',
  'staff',
  'studio',
];

/** Paths that the program answers itself, each with everything below it. */
const RESERVED_ROOTS = [
  ...PROGRAM_ROOTS,
  ...Object.values(FEATURE_PATHS).map((path) => path.slice(1)),
  ...PAGE_TYPES.flatMap((type) => ADDRESSED[type].root.slice(1) || []),
];

export const MAX_SLUG_LENGTH = 96;
const SEGMENT = '[a-z0-9]+(?:-[a-z0-9]+)*';
const ONE_SEGMENT = new RegExp(`^${SEGMENT}$`);
const SEGMENTS = new RegExp(`^${SEGMENT}(?:/${SEGMENT})*$`);
const TOO_LONG = `Keep the address to ${MAX_SLUG_LENGTH} characters.`;

/** The slug that a document, or its draft, must keep. Such a document cannot be deleted either. */
export function fixedSlug(documentId = ''): string | undefined {
  const id = publishedIdOf(documentId);
  return [FIXED_PAGES, FIXED_SERVICES].find((fixed) => Object.hasOwn(fixed, id))?.[id];
}

function isReserved(slug: string): boolean {
  return RESERVED_ROOTS.some((root) => slug === root || slug.startsWith(`${root}/`));
}

/** An address as staff meant it: `/About/Our Team/` and a pasted full address both work. */
export function tidySlug(typed: string): string {
  return typed
    .trim()
    .toLowerCase()
    .replace(/^https?:\/\/[^/]*|\p{Cf}/gu, '')
    .split('/')
    .map((part) =>
      part
        .split(/[\s_\p{Pd}]+/u)
        .filter(Boolean)
        .join('-'),
    )
    .filter(Boolean)
    .join('/');
}

/** Checks the last part of an address, such as a service's. */
export function checkSlug(slug: string | undefined): true | string {
  if (!slug) return true;
  if (slug.length > MAX_SLUG_LENGTH) return TOO_LONG;
  return ONE_SEGMENT.test(slug) || 'Use small letters, digits and dashes, as in water-audit.';
}

/** One type's list can lie among another's pages, and would hide the one at its address. */
export function checkNotIndex(path: string | undefined): true | string {
  const index = INDEX_PAGES.find((page) => page.path === path);
  return !index || `${index.path} is kept for the site itself. Choose another address.`;
}

/** Checks a page's address. Whether another page has taken it is the slug field's own check. */
export function checkPageSlug(slug: string | undefined, documentId: string): true | string {
  if (!slug) return true;
  const fixed = fixedSlug(documentId);
  if (fixed) return slug === fixed || `This page must stay at /${fixed}.`;
  if (slug.length > MAX_SLUG_LENGTH) return TOO_LONG;
  if (!SEGMENTS.test(slug)) {
    return 'Use small letters, digits and dashes, with a slash only between parts, as in about/team.';
  }
  if (isReserved(slug) || Object.values(FIXED_PAGES).includes(slug)) {
    return `/${slug} is kept for the site itself. Choose another address.`;
  }
  return true;
}

export const pagePath = (slug: string): string => pathOf('page', slug);
export const servicePath = (slug: string): string => pathOf('service', slug);
export const obligationPath = (slug: string): string => pathOf('obligation', slug);
export const tradePath = (slug: string): string => pathOf('trade', slug);
export const boardPath = (slug: string): string => pathOf('board', slug);
export const articlePath = (slug: string): string => pathOf('article', slug);
export const tagPath = (slug: string): string => pathOf('tag', slug);
export const projectPath = (slug: string): string => pathOf('project', slug);

import { openingPath } from './openings';
import { articlePath, obligationPath, pagePath, projectPath, servicePath } from './paths';

/**
 * The document types that have a page, with the way from a slug to its path. A line here gives a
 * type its redirects and its place in the Studio's preview.
 */
export const ADDRESSES: Readonly<Record<string, (slug: string) => string>> = {
  page: pagePath,
  service: servicePath,
  obligation: obligationPath,
  article: articlePath,
  project: projectPath,
  opening: openingPath,
};

export const ADDRESSED_TYPES: string[] = Object.keys(ADDRESSES);

export interface Addressed {
  _type: string;
  slug?: unknown;
}

/** The path of a document's page, if it has one. */
export function addressOf(document: Addressed | null | undefined): string | undefined {
  if (!document || !ADDRESSED_TYPES.includes(document._type)) return undefined;
  const current = (document.slug as { current?: unknown } | null | undefined)?.current;
  return typeof current === 'string' && current ? ADDRESSES[document._type]?.(current) : undefined;
}

import { openingPath } from '../careers';
import { articlePath, obligationPath, pagePath, projectPath, servicePath } from './paths';

/**
 * The document types that have a page, with the way from a slug to its path. The redirects, the
 * Studio's preview, search and the sitemap all go by it.
 */
export const ADDRESSES = {
  page: pagePath,
  service: servicePath,
  obligation: obligationPath,
  article: articlePath,
  project: projectPath,
  opening: openingPath,
} as const;

type AddressedType = keyof typeof ADDRESSES;

export const ADDRESSED_TYPES: string[] = Object.keys(ADDRESSES);

export interface Addressed {
  _type: string;
  slug?: unknown;
}

const isAddressed = (type: string): type is AddressedType => Object.hasOwn(ADDRESSES, type);

/** The path of a document's page, if it has one. */
export function addressOf(document: Addressed | null | undefined): string | undefined {
  if (!document || !isAddressed(document._type)) return undefined;
  const current = (document.slug as { current?: unknown } | null | undefined)?.current;
  return typeof current === 'string' && current ? ADDRESSES[document._type](current) : undefined;
}

import type { Page } from '../../schemas/sanity-types';
import { FIXED_PAGES } from '../../domain/addresses/paths';
import type { Seed } from './document';

type PageEntry = Omit<Seed<Page>, '_id' | '_type' | 'slug' | 'seo'> & {
  title: string;
  /** For search results. */
  description?: string;
};

/** A page at the given address, such as about/team. */
export function page(slug: string, { description, ...fields }: PageEntry): Seed<Page> {
  const fixedId = Object.keys(FIXED_PAGES).find((id) => FIXED_PAGES[id] === slug);
  return {
    _id: fixedId ?? `page-${slug.replaceAll('/', '-')}`,
    _type: 'page',
    slug: { _type: 'slug', current: slug },
    seo: description ? { _type: 'seo', description } : undefined,
    standalone: false,
    sample: false,
    confirmed: false,
    ...fields,
  };
}

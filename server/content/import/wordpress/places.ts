// Where each post and page will be, and so where each of the old site's addresses leads.

import { publishedIdOf } from '../../../../domain/document-ids';
import {
  addressOf,
  pathOf,
  type Addressed,
  type AddressedType,
} from '../../../../domain/addresses/addresses';
import { checkPageSlug, FIXED_PAGES, MAX_SLUG_LENGTH } from '../../../../domain/addresses/paths';
import { comparableAddress, isKeptForSite } from '../../../../domain/addresses/redirects';
import { slugOf } from '../../../../domain/addresses/slug';
import { FEATURE_PATHS } from '../../../../domain/features';
import { readTimestamp } from '../../../../domain/schedule';
import { isUnpublished, type ContentDocument } from '../../document';
import { unescaped } from '../locate-asset';
import type { Item, OldSite } from './export-file';
import { idPrefix, resolved } from './old-addresses';
import { plain } from './plain-text';
import type { Shown } from './shown';

/** A document's id, or a path of this site that is no document's. */
export type Target = { id: string } | { href: string };

export interface Place {
  item: Item;
  id: string;
  type: 'article' | 'page';
  title: string;
  slug: string;
  shown: Shown;
  /** Its address on the old site. */
  url: URL;
  /** What already has that address here, and keeps it. */
  takenBy?: { path: string; target?: Target };
}

/** This site's addresses, as they fill up. */
export class Addresses {
  readonly #holders = new Map<string, string>();
  readonly #own = new Map<string, string>();

  constructor(existing: Map<string, ContentDocument>) {
    // Published documents come last, so that they hold an address against drafts.
    const documents = [...existing.values()].sort(
      (one, other) => Number(isUnpublished(other._id)) - Number(isUnpublished(one._id)),
    );
    for (const document of documents) {
      const slug = (document as Addressed).slug as { current?: string } | undefined;
      const path = addressOf(document)?.replace(/\.\w+$/, '');
      if (!path || !slug?.current) continue;
      this.#holders.set(path, publishedIdOf(document._id));
      this.#own.set(publishedIdOf(document._id), slug.current);
    }
  }

  holderOf(path: string): string | undefined {
    return this.#holders.get(path);
  }

  /** A free slug like the one that is wanted. A document of an earlier import keeps its own. */
  claim(id: string, type: AddressedType, wanted: string): string {
    let slug = this.#own.get(id);
    for (let copy = 1; !slug; copy++) {
      const ending = copy > 1 ? `-${copy}` : '';
      const tried = wanted.slice(0, MAX_SLUG_LENGTH - ending.length).replace(/[-/]$/, '') + ending;
      if (!this.#holders.has(pathOf(type, tried))) slug = tried;
    }
    this.#holders.set(pathOf(type, slug), id);
    this.#own.set(id, slug);
    return slug;
  }
}

/** WordPress escapes a slug in any other script. One that leaves no Latin letter gives way. */
export function slugFrom(...names: string[]): string {
  const slugs = names.map((name) => slugOf(unescaped(name)));
  const isUsable = (slug: string, place: number): boolean =>
    /[a-z]/.test(slug) || (slug !== '' && slug === names[place]);
  return slugs.find(isUsable) ?? '';
}

/** A moment in UTC. A post that was never published has only zeros there. */
export function momentOf({ dateInUtc, date }: Item): number | undefined {
  return readTimestamp(`${dateInUtc}Z`) ?? readTimestamp(date);
}

function shownOf(item: Item): Shown {
  if (item.hasPassword) return 'never';
  if (item.status === 'publish') return 'now';
  const at = item.status === 'future' ? momentOf(item) : undefined;
  return at === undefined ? 'never' : { at };
}

/** The page that WordPress fills with its posts has no text of its own. */
const isListOfPosts = ({ slug, content }: Item): boolean =>
  /^(blogs?|news|articles|insights|posts|updates)$/.test(slug) && !plain(content);

function pageSlug(item: Item, url: URL, { home, items }: OldSite): string {
  const own = slugFrom(item.slug, plain(item.title), `page-${item.id}`);
  const above = url.pathname.slice(home.pathname.length).split('/').filter(Boolean).slice(0, -1);
  // Only its parents tell the address of a draft, or of any page on a site with ?page_id= addresses.
  let parent = url.search ? items.get(item.parent) : undefined;
  for (; parent && above.length < 10; parent = items.get(parent.parent)) above.unshift(parent.slug);
  const folders = above.filter((name) => name !== 'index.php').map((name) => slugFrom(name));
  return [...folders.filter(Boolean), own].join('/');
}

/** Whether this site's own program or its fixed pages answer at a path. */
function ownUseOf(path: string): Place['takenBy'] {
  if (Object.values<string>(FEATURE_PATHS).includes(path)) return { path, target: { href: path } };
  const isFixed = path === '/' || Object.values(FIXED_PAGES).includes(path.slice(1));
  return isFixed || (isKeptForSite(path) && !path.includes('/', 1)) ? { path } : undefined;
}

export const isArriving = ({ type, status }: Item): boolean =>
  (type === 'post' || type === 'page') && status !== 'trash' && status !== 'auto-draft';

export function placeAll(site: OldSite, addresses: Addresses): Place[] {
  const prefix = idPrefix(site);

  function place(item: Item): Place {
    const id = `${prefix}-${item.id}`;
    const type = item.type === 'post' ? 'article' : 'page';
    const url = resolved(item.link || `?p=${item.id}`, site.home) ?? site.home;
    const title = plain(item.title);
    let slug =
      type === 'page' ? pageSlug(item, url, site) : slugFrom(item.slug, title, `post-${item.id}`);

    const old = comparableAddress(url.href);
    // An article's old address may be any page's here, but it is not moving there.
    const paths =
      type === 'page' ? [old, pathOf(type, slug)] : old === pathOf(type, slug) ? [old] : [];
    let takenBy: Place['takenBy'];
    for (const path of paths) {
      const holder = addresses.holderOf(path);
      // Two pages of the export may come to one address too, and both were public.
      if (holder?.startsWith(`${prefix}-`)) continue;
      takenBy ??= holder ? { path, target: { id: holder } } : ownUseOf(path);
    }
    if (type === 'page' && isListOfPosts(item)) takenBy ??= ownUseOf(FEATURE_PATHS.insights);

    if (takenBy) slug = `${slug.slice(0, 70).replace(/[-/]$/, '')}-from-wordpress`;
    if (
      type === 'page' &&
      checkPageSlug(slug.slice(0, MAX_SLUG_LENGTH).replace(/[-/]$/, ''), id) !== true
    ) {
      slug = slug.replaceAll('/', '-');
      if (checkPageSlug(slug.slice(0, 20).replace(/-$/, ''), id) !== true) slug += '-page';
    }
    const shown = takenBy ? 'never' : shownOf(item);
    return { item, id, type, title, url, takenBy, shown, slug: addresses.claim(id, type, slug) };
  }

  // What is public has the first choice of an address.
  const items = [...site.items.values()].filter(isArriving);
  const isPublic = (item: Item): number => Number(shownOf(item) === 'now');
  const places = items.toSorted((one, other) => isPublic(other) - isPublic(one)).map(place);
  return places.sort((one, other) => one.item.line - other.item.line);
}

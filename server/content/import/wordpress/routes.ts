import { redirectDocument } from '../../../../domain/addresses/redirect-plan';
import {
  checkOldAddress,
  comparableAddress,
  comparablePath,
  redirectId,
} from '../../../../domain/addresses/redirects';
import { FEATURE_PATHS } from '../../../../domain/features';
import { type ContentDocument, type Fields } from '../../document';
import type { OldSite } from './export-file';
import { resolved } from './old-addresses';
import type { Addresses, Place, Target } from './places';
import type { Arrival } from './shown';

const { insights } = FEATURE_PATHS;

/** What every WordPress site has, below its home page. */
const STANDARD = {
  feed: `${insights}/feed.xml`,
  '?feed=rss2': `${insights}/feed.xml`,
  'wp-sitemap.xml': '/sitemap.xml',
  'sitemap_index.xml': '/sitemap.xml',
  'post-sitemap.xml': '/sitemap.xml',
  'page-sitemap.xml': '/sitemap.xml',
  'page/*': insights,
  'author/*': insights,
  'category/*': insights,
  'tag/*': insights,
};

export const referenceTo = (id: string): Fields => ({ _type: 'reference', _ref: id, _weak: true });

/** The fields of a link that leads there. */
export const leadingTo = (target: Target): Fields =>
  'id' in target ? { document: referenceTo(target.id) } : target;

/** Where each address of the old site leads now, for the links in posts and for redirects. */
export class Routes {
  readonly #targets = new Map<string, { target: Target; line?: number }>();

  constructor(
    private readonly home: URL,
    private readonly addresses: Addresses,
  ) {}

  /** The first to name an address keeps it. */
  add(address: string, target: Target, line?: number): void {
    const url = resolved(address, this.home);
    const from = url && comparableAddress(url.href);
    if (from && !this.#targets.has(from)) this.#targets.set(from, { target, line });
  }

  find(url: URL): Target | undefined {
    const named = ['p', 'page_id'].find((name) => url.searchParams.has(name));
    const byId = named && `${this.home.href}?p=${url.searchParams.get(named)}`;
    const path = comparablePath(url.href);
    const routed =
      this.#targets.get(comparableAddress(byId ?? url.href)) ?? this.#targets.get(path);
    const holder = !byId && this.addresses.holderOf(path);
    return holder && !url.search
      ? { id: holder }
      : (routed?.target ?? (holder ? { id: holder } : undefined));
  }

  /** Those that an address with no page needs, unless it has one already. */
  redirects(existing: Map<string, ContentDocument>, leftOut: Set<string>): Arrival[] {
    const theirs = new Set<string>();
    for (const { _type, from } of existing.values()) {
      if (_type === 'redirect' && typeof from === 'string') theirs.add(comparableAddress(from));
    }
    return [...this.#targets].flatMap(([from, { target, line }]) => {
      const isNeeded = checkOldAddress(from) === true && !this.addresses.holderOf(from);
      const leadsOn = 'href' in target ? target.href !== from : !leftOut.has(target.id);
      if (!isNeeded || !leadsOn || theirs.has(from)) return [];
      const to = 'id' in target ? { documentId: target.id } : target;
      const document = { ...redirectDocument({ _id: redirectId(from), from, ...to }) };
      return { line, shown: 'now', document };
    });
  }
}

export function routesOf(site: OldSite, places: Place[], addresses: Addresses): Routes {
  const routes = new Routes(site.home, addresses);
  const targetOf = ({ id, takenBy }: Place): Target => takenBy?.target ?? { id };
  for (const place of places) {
    const { item, url, type } = place;
    const ids = [`?p=${item.id}`, ...(type === 'page' ? [`?page_id=${item.id}`] : [])];
    for (const address of [url.href, ...ids]) routes.add(address, targetOf(place), item.line);
  }
  // These come second, so that none takes the address that another post has today.
  for (const place of places) {
    for (const slug of place.url.search ? [] : (place.item.meta.get('_wp_old_slug') ?? [])) {
      const path = place.url.pathname.replace(/[^/]+?(?=(\.html?)?\/?$)/, () => slug);
      if (slug) routes.add(path, targetOf(place), place.item.line);
    }
  }
  // WordPress gives each uploaded file a page, which search engines list.
  const byId = new Map(places.map((place) => [place.item.id, place]));
  for (const { type, parent, link, line } of site.items.values()) {
    const post = type === 'attachment' && byId.get(parent);
    if (post && link && !link.includes('/uploads/')) routes.add(link, targetOf(post), line);
  }
  // It also lists the posts of each year and month, and ten to a page.
  for (const { item, type, url, shown, takenBy } of places) {
    const [, year, month] = /^(\d{4})-(\d\d)/.exec(item.date) ?? [];
    const lists = type === 'article' && shown === 'now' && year ? [year, `${year}/${month}`] : [];
    if (takenBy?.path === insights) lists.push(`${comparablePath(url.href)}/page/*`);
    for (const address of lists) routes.add(address, { href: insights });
  }
  for (const [address, href] of Object.entries(STANDARD)) routes.add(address, { href });
  routes.add('', { href: '/' });
  return routes;
}

// Every address that has a page or a redirect. It is built once for a state of the content, and
// nothing that is asked of it takes longer for there being more of either.

import {
  FEATURE_PATHS,
  isSwitchedOff,
  REMINDERS_PATH,
  STEP_SLUGS,
  type FeatureSwitches,
} from '../features';
import { ADDRESSED, addressOf, type Addressed } from './addresses';
import { safeHref } from './links';
import { FIXED_PAGES, NOT_FOUND_PAGE_ID, pagePath } from './paths';
import {
  comparableAddress,
  comparablePath,
  comparableQuery,
  partsOf,
  redirectId,
} from './redirects';

const { checker, calendar, insights } = FEATURE_PATHS;

/** Of use only to someone who has begun the checker. */
export const STEP_PATHS: readonly string[] = [
  ...STEP_SLUGS,
  'result',
  'result.ics',
  'result.json',
].map((name) => `${checker}/${name}`);

/** What visitors can open that is no document. tests/redirects.test.ts holds this to the routes. */
export const FIXED_ROUTES: readonly string[] = [
  '/',
  '/enquiry',
  '/robots.txt',
  '/sitemap.xml',
  ...Object.values(FEATURE_PATHS),
  ...STEP_PATHS,
  ADDRESSED.trade.root,
  ADDRESSED.board.root,
  `${calendar}/feed.ics`,
  `${insights}/feed.xml`,
  REMINDERS_PATH,
  `${REMINDERS_PATH}/link`,
];

/** No real chain is as long, so one that is counts as a loop. */
const MOST_HOPS = 100;
/** How deep a `*` is looked for, so that a made-up address costs little. */
const MOST_FOLDERS = 20;

export interface Redirect {
  _id: string;
  from?: string | null;
  /** The id of the page that it leads to, wherever that is now. It comes before `href`. */
  documentId?: string | null;
  href?: string | null;
}

interface PageDocument {
  _id: string;
  title?: string | null;
}

/** What is published. Of two redirects from one address, the earlier in the list is followed. */
export interface Addresses {
  pages: (Addressed & PageDocument)[];
  redirects: Redirect[];
  features?: FeatureSwitches | null;
}

interface Match {
  redirect: Redirect;
  /** The comparable parameters that chose it. */
  matched: string[];
  /** What stood in place of its `*`. */
  rest?: string;
}

export type Followed = { to: string; matched: string[] } | 'nowhere' | 'loop';

const nameIn = (pair: string): string => pair.replace(/=.*/s, '');

export class AddressBook {
  private readonly addressById = new Map<string, string>();
  private readonly byPage = new Map<string, PageDocument | undefined>();
  private readonly byId = new Map<string, Redirect>();
  private readonly byAddress = new Map<string, Redirect[]>();
  /** Each old address that has a query, cut short after each of its parameters. */
  private readonly beginnings = new Set<string>();
  /** For each path, the old addresses that add a query to it. */
  private readonly queried = new Map<string, Set<string>>();
  private readonly host: string | undefined;

  /** `siteUrl` tells a whole address that leads back to this site. */
  constructor({ pages, redirects, features }: Addresses, siteUrl?: string) {
    this.host = siteUrl && partsOf(siteUrl).host;
    const open = (path: string, document?: PageDocument): void => {
      if (!isSwitchedOff(path, features)) this.byPage.set(path, document);
    };
    for (const path of FIXED_ROUTES) open(path);
    for (const page of pages) {
      const path = addressOf(page);
      if (!path) continue;
      this.addressById.set(page._id, path);
      open(path, page);
    }
    this.byPage.delete(pagePath(FIXED_PAGES[NOT_FOUND_PAGE_ID] ?? ''));
    for (const redirect of [...redirects].reverse()) this.put(redirect);
  }

  pages(): Iterable<string> {
    return this.byPage.keys();
  }

  hasPage(typed: string): boolean {
    return this.byPage.has(comparablePath(typed));
  }

  /** The document whose page is at an address. */
  documentAt(typed: string): PageDocument | undefined {
    return this.byPage.get(comparablePath(typed));
  }

  /** Whether a link is a path, or a whole address on this site, with or without `www.`. */
  isOwn(href: string): boolean {
    return href.startsWith('/') || partsOf(href).host === this.host;
  }

  /** Where a redirect itself leads. With none it lies idle, and stands in the way of no other. */
  destinationOf({ documentId, href }: Omit<Redirect, '_id'>): string | undefined {
    const to = this.addressById.get(documentId ?? '') ?? safeHref(href) ?? '';
    return /^(\/|https?:)/.test(to) ? to : undefined;
  }

  /** The id for a new redirect. Staff may have given the one that had it another old address. */
  freeId(from: string): string {
    let id = redirectId(from);
    for (let count = 2; this.byId.has(id); count++) id = `${redirectId(from)}-${count}`;
    return id;
  }

  /** The redirects that start at just this address, idle ones too. */
  startingAt(typed: string): readonly Redirect[] {
    return this.byAddress.get(comparableAddress(typed)) ?? [];
  }

  /** Adds a redirect in place of any with its id, and gives a function that takes that back. */
  put(redirect: Redirect): () => void {
    const before = this.byId.get(redirect._id);
    if (before) this.remove(before);
    if (typeof redirect.from === 'string') {
      const address = comparableAddress(redirect.from);
      this.byId.set(redirect._id, redirect);
      this.byAddress.set(address, [redirect, ...(this.byAddress.get(address) ?? [])]);
      const [path = '', query] = address.split(/\?(.*)/s);
      if (query) {
        this.queried.set(path, (this.queried.get(path) ?? new Set<string>()).add(address));
        let beginning = `${path}?`;
        for (const pair of query.split('&')) this.beginnings.add((beginning += `${pair}&`));
      }
    }
    return () => (before ? void this.put(before) : this.remove(redirect));
  }

  /**
   * Where an address ends up, with a chain followed to its end. Only a redirect with a query can
   * start where there is a page. `hasPage` is for a caller who knows better of the first address.
   */
  follow(asked: string, hasPage = this.hasPage(asked)): Followed {
    let match = this.match(asked, hasPage);
    if (!match) return 'nowhere';
    const { matched } = match;
    const passed = new Set<Redirect>();
    for (;;) {
      const { redirect, rest }: Match = match;
      if (passed.has(redirect) || passed.size === MOST_HOPS) return 'loop';
      passed.add(redirect);
      const written = this.destinationOf(redirect) ?? '';
      const carries = rest !== undefined && written.endsWith('/*');
      let to: string = carries ? written.slice(0, -1) + rest : written;
      if (!this.isOwn(to)) return { to, matched };

      const path = comparablePath(to);
      const isBack = !hasPage && path === comparablePath(asked);
      const isPage = !isBack && this.byPage.has(path);
      if (isPage) to = path + to.replace(/^[^?#]*/, '');
      match = this.match(to, isPage);
      if (!match) return carries && !isPage ? 'nowhere' : { to, matched };
    }
  }

  private remove(redirect: Redirect): void {
    const address = comparableAddress(redirect.from ?? '');
    const others = this.startingAt(address).filter((other) => other !== redirect);
    this.byId.delete(redirect._id);
    this.byAddress.set(address, others);
  }

  private working(address: string): Redirect | undefined {
    return this.byAddress.get(address)?.find((redirect) => this.destinationOf(redirect));
  }

  private match(typed: string, hasPage: boolean): Match | undefined {
    const [path, pairs] = [comparablePath(typed), comparableQuery(typed)];
    const byQuery = this.matchQuery(`${path}?`, [], pairs);
    if (byQuery || hasPage) return byQuery;
    const redirect = this.working(path);
    if (redirect) return { redirect, matched: [] };
    return this.matchFolder(typed) ?? this.matchLoneQuery(path, pairs);
  }

  /** The redirect that names the most of these parameters, and no other. */
  private matchQuery(beginning: string, matched: string[], pairs: string[]): Match | undefined {
    const redirect = matched.length > 0 && this.working(beginning.slice(0, -1));
    let best = redirect ? { redirect, matched } : undefined;
    for (const [place, pair] of pairs.entries()) {
      const longer = `${beginning}${pair}&`;
      if (!this.beginnings.has(longer)) continue;
      const found = this.matchQuery(longer, [...matched, pair], pairs.slice(place + 1));
      if (found && found.matched.length > (best?.matched.length ?? 0)) best = found;
    }
    return best;
  }

  /** The longest old address with a `*` that covers this one. */
  private matchFolder(typed: string): Match | undefined {
    const segments = comparablePath(typed).split('/').filter(Boolean);
    let [folder, best]: [string, Match | undefined] = ['', undefined];
    for (const [place, segment] of segments.slice(0, MOST_FOLDERS).entries()) {
      folder += `/${segment}`;
      const redirect = this.working(`${folder}/*`);
      if (!redirect) continue;
      // Another site may mind its capitals and its last slash.
      const written = partsOf(typed).path.split(/(?:[/\\]|%2f)+/i);
      const rest = written.slice(place + (written[0] ? 1 : 2)).join('/');
      best = { redirect, matched: [], rest };
    }
    return best;
  }

  /**
   * Earlier releases ignored the query of an old address. So a path's only redirect still takes
   * those who come without its parameters, though not those who give them other values.
   */
  private matchLoneQuery(path: string, pairs: string[]): Match | undefined {
    const addresses = this.queried.get(path);
    const [address = ''] = addresses?.size === 1 ? addresses : [];
    const redirect = this.working(address);
    const names = comparableQuery(address).map(nameIn);
    const isOther = pairs.some((pair) => names.includes(nameIn(pair)));
    return redirect && !isOther ? { redirect, matched: [] } : undefined;
  }
}

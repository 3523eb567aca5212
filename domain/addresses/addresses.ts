import { FEATURE_PATHS } from '../features';
import { storedFile } from './files';

interface AddressedKind {
  /** Its pages are at this path, followed by a slug. No ordinary page may take an address there. */
  root: string;
  /** Its list in the Studio's sidebar. */
  list: string;
  /**
   * Its label among search results and its weight in their order, or null to leave it out.
   * `isListed` marks a type with many pages that are alike, which must not crowd out the rest.
   */
  search: { kind: string; weight: number; isListed?: true } | null;
  /** The page at `root` that lists them, unless that is an ordinary page or a feature's own. */
  index?: { title: string; summary: string };
  /** It is a file and not a page. Its address ends in an extension, which no page's can. */
  isFile?: true;
}

/**
 * The document types that have a page. The sitemap, search, redirects, reserved addresses and the
 * Studio's preview and sidebar all go by this, and schemas/index.ts holds the schemas to it.
 */
export const ADDRESSED = {
  // The home page mentions everything, and should not outrank the page that is about it.
  page: { root: '', list: 'Pages', search: { kind: 'Page', weight: 0.7 } },
  service: { root: '/services', list: 'Services', search: { kind: 'Service', weight: 1.3 } },
  article: {
    root: FEATURE_PATHS.insights,
    list: 'Insights',
    search: { kind: 'Article', weight: 1 },
  },
  tag: { root: `${FEATURE_PATHS.insights}/tags`, list: 'Tags', search: null },
  project: {
    root: FEATURE_PATHS.projects,
    list: 'Projects',
    search: { kind: 'Project', weight: 0.7 },
  },
  opening: { root: '/about/career', list: 'Job openings', search: null },
  obligation: {
    root: `${FEATURE_PATHS.checker}/rules`,
    list: 'Compliance rules',
    search: { kind: 'Obligation', weight: 1.2 },
  },
  trade: {
    root: `${FEATURE_PATHS.checker}/industries`,
    list: 'Trades',
    search: { kind: 'Industry', weight: 0.5, isListed: true },
    index: {
      title: 'Pollution category by industry',
      summary: "Find your trade in CPCB's list of Red, Orange, Green, White and Blue sectors.",
    },
  },
  board: {
    root: `${FEATURE_PATHS.checker}/states`,
    list: 'State Boards',
    search: { kind: 'State Board', weight: 1, isListed: true },
    index: {
      title: 'State Pollution Control Boards',
      summary: 'The Board of each state and union territory, and who regulates groundwater there.',
    },
  },
  download: {
    root: '/files',
    list: 'Downloads',
    search: { kind: 'Download', weight: 1 },
    isFile: true,
  },
} as const satisfies Record<string, AddressedKind>;

export type AddressedType = keyof typeof ADDRESSED;

export const ADDRESSED_TYPES = Object.keys(ADDRESSED) as AddressedType[];

export const PAGE_TYPES: AddressedType[] = ADDRESSED_TYPES.filter(
  (type) => !('isFile' in ADDRESSED[type]),
);

export const SEARCHED_TYPES: AddressedType[] = ADDRESSED_TYPES.filter(
  (type) => ADDRESSED[type].search,
);

interface IndexPage {
  type: AddressedType;
  path: string;
  title: string;
  summary: string;
}

/** Search and the sitemap offer each of these while it has something to list. */
export const INDEX_PAGES: IndexPage[] = ADDRESSED_TYPES.flatMap((type) => {
  const { root, index }: AddressedKind = ADDRESSED[type];
  return index ? { type, path: root, ...index } : [];
});

export const HOME_SLUG = 'home';

export interface Addressed {
  _type: string;
  slug?: unknown;
  /** A download has no address without it. */
  file?: unknown;
}

export const isAddressed = (type: string): type is AddressedType => Object.hasOwn(ADDRESSED, type);

export function pathOf(type: AddressedType, slug: string): string {
  return type === 'page' && slug === HOME_SLUG ? '/' : `${ADDRESSED[type].root}/${slug}`;
}

/** The path of a document's page or file, if it has one. */
export function addressOf(document: Addressed | null | undefined): string | undefined {
  if (!document || !isAddressed(document._type)) return undefined;
  const current = (document.slug as { current?: unknown } | null | undefined)?.current;
  if (typeof current !== 'string' || !current) return undefined;
  const path = pathOf(document._type, current);
  if (document._type !== 'download') return path;
  const file = storedFile(document.file);
  return file && `${path}.${file.extension}`;
}

const DOWNLOAD_PATH = new RegExp(`^${ADDRESSED.download.root}/([^/]+)\\.\\w+$`);

/** The slug in a path that has the form of a download's. */
export const downloadSlugIn = (path: string): string | undefined =>
  DOWNLOAD_PATH.exec(path.toLowerCase())?.[1];

import { posix } from 'node:path';
import type { ServerBuild } from '@remix-run/node';
import { matchPath } from '@remix-run/router';
import { ADDRESSED, downloadSlugIn, HOME_SLUG } from '../../domain/addresses/addresses';
import { PROGRAM_ROOTS } from '../../domain/addresses/paths';
import { comparablePath } from '../../domain/addresses/redirects';
import type { KnownAddresses } from '../content/addresses';
import { isDecodable } from '../platform/decodable';
import type { Frontend } from './frontend';

/** The address that the 404 page is rendered at, for every vacant one. */
export const MISSING_PATH = '/not-found';

/** What the routes and the content say of a path, without a render. */
export interface Directory {
  /** At a `vacant` path there is no route, page or redirect. */
  kindOf(path: string): Promise<'page' | 'other' | 'vacant'>;
  /** Whether something other than a document's page may answer there, as only its route can tell. */
  hasRoute(path: string): Promise<boolean>;
  hasAction(path: string): Promise<boolean>;
}

/** These show a document, so they match far more paths than they have pages for. */
const DOCUMENT_ROUTES = Object.values(ADDRESSED).map(({ root }) => (root ? `${root}/:slug` : '/*'));

function patternsOf({ routes }: ServerBuild): Record<'fixed' | 'open' | 'actions', string[]> {
  const patternOf = (id?: string): string =>
    id ? posix.join(patternOf(routes[id]?.parentId), routes[id]?.path ?? '') : '/';
  const ids = Object.keys(routes);
  const own = ids.map(patternOf).filter((pattern) => !DOCUMENT_ROUTES.includes(pattern));
  const isOpen = (pattern: string): boolean => /[:*]/.test(pattern);
  return {
    fixed: [`/${HOME_SLUG}`, ...own.filter((pattern) => !isOpen(pattern))],
    open: own.filter(isOpen),
    actions: ids.filter((id) => routes[id]?.module.action).map(patternOf),
  };
}

function remembering<Source extends object, Result>(
  derive: (source: Source) => Result,
): (source: Source) => Result {
  const known = new WeakMap<Source, Result>();
  return (source) => {
    const result = known.get(source) ?? derive(source);
    known.set(source, result);
    return result;
  };
}

const matches = (patterns: string[], path: string): boolean =>
  patterns.some((pattern) => matchPath(pattern, path));

export function createDirectory(build: Frontend['build'], addresses: KnownAddresses): Directory {
  const patterns = remembering(patternsOf);
  const routes = async () => patterns(typeof build === 'function' ? await build() : build);

  return {
    async kindOf(asked) {
      const path = comparablePath(asked);
      const { fixed, open } = await routes();
      if (fixed.includes(path)) return 'page';
      // Remix would print a path that it cannot decode to the log.
      const hasRoute = isDecodable(asked) && matches(open, path);
      // The staff's pages must not wait on the dataset.
      if (hasRoute && PROGRAM_ROOTS.includes(path.split('/')[1] ?? '')) return 'other';

      // The render will meet the same failure, and report it.
      const book = await addresses.read().catch(() => {});
      if (!book) return 'other';
      if (book.hasPage(path)) return 'page';
      if (book.follow(asked) !== 'nowhere') return 'other';
      // Below a page is, for one, the receipt for an application.
      if (hasRoute) return book.documentAt(posix.dirname(path)) ? 'page' : 'other';
      return book.follow(MISSING_PATH) === 'nowhere' ? 'vacant' : 'other';
    },
    async hasRoute(asked) {
      const path = comparablePath(asked);
      const { fixed, open } = await routes();
      if (fixed.includes(path) || downloadSlugIn(path)) return true;
      return isDecodable(asked) && matches(open, path);
    },
    hasAction: async (path) =>
      isDecodable(path) && matches((await routes()).actions, comparablePath(path)),
  };
}

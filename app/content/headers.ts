import type { HeadersFunction } from '@remix-run/node';

/** Anyone may keep it, but must ask before each use, so that a publish shows at once. */
export const PUBLIC_CACHE = 'public, max-age=0, must-revalidate';

/**
 * A route's `headers` when its answer depends on nothing but the address and published content.
 * A loader that had to do without some of its content says no-store, and that stands.
 */
export const publicPage: HeadersFunction = ({ loaderHeaders, parentHeaders }) => {
  const said = [loaderHeaders, parentHeaders].map((headers) => headers.get('Cache-Control'));
  return { 'Cache-Control': said.includes('no-store') ? 'no-store' : PUBLIC_CACHE };
};

/** The same for a page with an action, whose answer may add headers such as Retry-After. */
export const publicForm: HeadersFunction = (args) => ({
  ...publicPage(args),
  ...Object.fromEntries(args.actionHeaders),
});

/** A feed or a download that depends on nothing but its address, the day and published content. */
export function publicFile(text: string, type: string, headers?: Record<string, string>): Response {
  return new Response(text, {
    headers: {
      'Content-Type': `${type}; charset=utf-8`,
      'Cache-Control': PUBLIC_CACHE,
      ...headers,
    },
  });
}

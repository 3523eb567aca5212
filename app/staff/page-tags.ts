import type { HeadersFunction, MetaDescriptor } from '@remix-run/node';

/** Makes a route, and those below it, an ordinary Remix page: see `isForStaff`. */
export const staffHandle = { staff: true };

export function staffMeta(title: string): MetaDescriptor[] {
  return [{ title }, { name: 'robots', content: 'noindex' }];
}

/** The server itself marks everything under /staff no-store and noindex. */
export const staffHeaders: HeadersFunction = ({ actionHeaders }) => actionHeaders;

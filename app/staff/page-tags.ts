import type { HeadersFunction, MetaDescriptor } from '@remix-run/node';

export function staffMeta(title: string): MetaDescriptor[] {
  return [{ title }, { name: 'robots', content: 'noindex' }];
}

/** The server itself marks everything under /staff no-store and noindex. */
export const staffHeaders: HeadersFunction = ({ actionHeaders }) => actionHeaders;

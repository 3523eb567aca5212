import type { LoaderFunctionArgs } from '@remix-run/node';
import { publicFile } from '~/content/headers';
import { robots } from '~/seo/sitemap';

export function loader({ context }: LoaderFunctionArgs): Response {
  return publicFile(robots(context.siteUrl), 'text/plain');
}

import type { LoaderFunctionArgs } from '@remix-run/node';
import { publicFile } from '~/content/headers';
import { listedPages } from '~/seo/listed-pages.server';
import { sitemap } from '~/seo/sitemap';

export async function loader({ context }: LoaderFunctionArgs): Promise<Response> {
  return publicFile(sitemap(context.siteUrl, await listedPages(context)), 'application/xml');
}

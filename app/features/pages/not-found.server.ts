import { json, type LoaderFunctionArgs } from '@remix-run/node';
import { redirectHeaders } from '../../../domain/addresses/location';
import { NOT_FOUND_PAGE_ID } from '../../../domain/addresses/paths';
import { loadContent } from '~/content/load.server';
import { pageByIdQuery } from './queries';
import type { PageContent } from './page.server';

export interface NotFoundData {
  page: PageContent | null;
}

/** Ends a loader with a redirect, or else the 404 page: `if (!service) return notFound(args)`. */
export async function notFound({
  context,
  request,
}: Pick<LoaderFunctionArgs, 'context' | 'request'>): Promise<never> {
  const { pathname, search } = new URL(request.url);
  const { siteUrl, log } = context;
  const asking = { asked: pathname + search, hasPage: false, siteUrl, log };
  const headers = redirectHeaders(await context.addresses(), asking);
  if (headers) throw new Response(null, { status: 301, headers });
  const page = await loadContent(context, pageByIdQuery, { id: NOT_FOUND_PAGE_ID });
  throw json({ page } satisfies NotFoundData, { status: 404 });
}

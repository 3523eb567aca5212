import { data, type LoaderFunctionArgs } from '@remix-run/node';
import { NOT_FOUND_PAGE_ID } from '../../schemas/rules/paths';
import { loadContent } from './load.server';
import { pageByIdQuery } from './page-queries';
import type { PageContent } from './page.server';

export interface NotFoundData {
  page: PageContent | null;
}

/** Ends a loader with the site's 404 page: `if (!service) return notFound(args)`. */
export async function notFound({
  context,
}: Pick<LoaderFunctionArgs, 'context' | 'request'>): Promise<never> {
  const page = await loadContent(context, pageByIdQuery, { id: NOT_FOUND_PAGE_ID });
  throw data({ page } satisfies NotFoundData, { status: 404 });
}

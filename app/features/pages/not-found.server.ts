import { json, type LoaderFunctionArgs } from '@remix-run/node';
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
  const moved = await context.findRedirect(request);
  if (moved) throw moved;
  const page = await loadContent(context, pageByIdQuery, { id: NOT_FOUND_PAGE_ID });
  throw json({ page } satisfies NotFoundData, { status: 404 });
}

import { isRouteErrorResponse, useRouteError } from '@remix-run/react';
import { lazy, Suspense, type ReactNode } from 'react';
import type { NotFoundData } from './not-found.server';
import { Band } from '~/ui/band';

// Loaded on demand: this file is part of every page, and the sections are not.
const Page = lazy(async () => ({ default: (await import('./page')).Page }));

export function ErrorPage(): ReactNode {
  const error = useRouteError();
  const missing = isRouteErrorResponse(error) && error.status === 404;
  const page = missing && (error.data as Partial<NotFoundData> | null)?.page;
  return page ? (
    <Suspense>
      <Page page={page} />
    </Suspense>
  ) : (
    <Band dark>
      <h1>{missing ? 'error works!' : 'Something bad happened; please try again later.'}</h1>
    </Band>
  );
}

import { isRouteErrorResponse, type MetaDescriptor, type MetaFunction } from '@remix-run/react';

/** A route's `meta`: what its loader made with `describePage`, or a title for its error. */
export const loaderMeta: MetaFunction = ({ data, error }) => {
  const missing = isRouteErrorResponse(error) && error.status === 404;
  return (
    (data as { meta?: MetaDescriptor[] } | undefined)?.meta ?? [
      { title: missing ? 'Page not found' : 'Something bad happened' },
      { name: 'robots', content: 'noindex' },
    ]
  );
};

import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { notFound } from '~/features/pages/not-found.server';
import { ServicePage } from '~/features/services/service-page';
import { loadService, type ServiceData } from '~/features/services/service.server';

export { publicPage as headers } from '~/content/headers';
export { loaderMeta as meta } from '~/seo/loader-meta';

export async function loader(args: LoaderFunctionArgs): Promise<ServiceData> {
  return (await loadService(args.context, args.params.slug ?? '')) ?? notFound(args);
}

export default function ServiceRoute(): ReactNode {
  return <ServicePage service={useLoaderData<typeof loader>().service} />;
}

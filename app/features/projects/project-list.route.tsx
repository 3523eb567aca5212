import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { ProjectsPage } from './projects-page';
import { loadProjects } from './projects.server';

export { publicPage as headers } from '~/content/headers';
export { loaderMeta as meta } from '~/seo/loader-meta';

export const loader = loadProjects;

export default function ProjectsRoute(): ReactNode {
  return <ProjectsPage {...useLoaderData<typeof loader>()} />;
}

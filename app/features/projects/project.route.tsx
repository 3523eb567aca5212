import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { ProjectPage } from './project-page';
import { loadProject } from './projects.server';

export { publicPage as headers } from '~/content/headers';
export { loaderMeta as meta } from '~/seo/loader-meta';

export const loader = loadProject;

export default function ProjectRoute(): ReactNode {
  return <ProjectPage {...useLoaderData<typeof loader>()} />;
}

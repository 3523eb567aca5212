import type { LoaderFunctionArgs, MetaDescriptor } from '@remix-run/node';
import { defineQuery } from 'groq';
import { FEATURE_PATHS } from '../../../domain/features';
import { projectPath } from '../../../domain/addresses/paths';
import { openFeature, trailTo, type Wording } from '~/features/pages/feature.server';
import { loadContent } from '~/content/load.server';
import { notFound } from '~/features/pages/not-found.server';
import type { Prepared } from '~/content/prepare.server';
import type { ProjectListQueryResult, ProjectQueryResult } from '../../../schemas/sanity-types';
import { serviceLinks } from '~/content/service-links';
import { describePage } from '~/seo/describe-page.server';

const projectListQuery = defineQuery(`
  *[_type == "project" && defined(title) && defined(slug.current)] | order(orderRank, _createdAt){
    title, subtitle, "slug": slug.current, sector, image, sample
  }
`);

const projectQuery = defineQuery(`*[_type == "project" && slug.current == $slug][0]{
  _id, title, subtitle, sector, image, figures, body, sample, seo,
  "services": services[]->{title, "slug": slug.current}
}`);

export interface ProjectsData {
  wording: Wording<'projects'>;
  routeLink: string;
  projects: Prepared<ProjectListQueryResult>;
  meta: MetaDescriptor[];
}

export interface ProjectData {
  project: NonNullable<Prepared<ProjectQueryResult>>;
  trail: { label: string; href: string }[];
  services: { label: string; href: string }[];
  meta: MetaDescriptor[];
}

export async function loadProjects(args: LoaderFunctionArgs): Promise<ProjectsData> {
  const { context } = args;
  const [wording, projects] = await Promise.all([
    openFeature(args, 'projects'),
    loadContent(context, projectListQuery),
  ]);
  const path = FEATURE_PATHS.projects;
  const meta = await describePage(context, {
    path,
    title: wording.name,
    description: wording.text,
    seo: wording.seo,
  });
  return { wording, routeLink: path, projects, meta };
}

export async function loadProject(args: LoaderFunctionArgs): Promise<ProjectData> {
  const { context, params } = args;
  const slug = params.slug ?? '';
  const [, project] = await Promise.all([
    openFeature(args, 'projects'),
    loadContent(context, projectQuery, { slug }),
  ]);
  if (!project) return notFound(args);

  const { title, subtitle, seo, sample, services } = project;
  return {
    project,
    trail: trailTo('projects'),
    services: serviceLinks(services),
    meta: await describePage(context, {
      path: projectPath(slug),
      title: title ?? slug,
      description: subtitle,
      seo,
      trail: trailTo('projects'),
      // A search engine would show it without its label.
      unlisted: sample === true,
    }),
  };
}

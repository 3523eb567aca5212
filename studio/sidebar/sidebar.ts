import type { StructureResolver } from 'sanity/structure';
import { schemaTypes } from '../../schemas';
import { homeEntry, typeEntry } from './entries';

/** Types and their names, in groups with a line between. A type left out is listed at the end. */
const GROUPS: Record<string, string>[] = [
  {
    page: 'Pages',
    service: 'Services',
    testimonial: 'Testimonials',
    counter: 'Counters',
    navigation: 'Header and footer',
    siteSettings: 'Settings',
  },
  {
    article: 'Insights',
    project: 'Projects',
    opening: 'Job openings',
    obligation: 'Compliance rules',
  },
  {
    serviceGroup: 'Service groups',
    featurePages: 'Checker, calendar and search pages',
    synonyms: 'Search synonyms',
    redirect: 'Redirects',
  },
];

export const sidebar: StructureResolver = (S, context) => {
  const types = schemaTypes.filter(({ type }) => type === 'document').map(({ name }) => name);
  const unlisted = types.filter((type) => !GROUPS.some((group) => type in group));

  const listed = GROUPS.flatMap((group, place) => [
    place === 0 ? homeEntry(S) : S.divider(),
    ...Object.entries(group)
      .filter(([type]) => types.includes(type))
      .map(([type, title]) => typeEntry(S, context, type, title)),
  ]);
  return S.list()
    .id('content')
    .title('Content')
    .items([...listed, ...unlisted.map((type) => typeEntry(S, context, type))]);
};

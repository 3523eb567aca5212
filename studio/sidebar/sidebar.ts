import type { StructureResolver } from 'sanity/structure';
import { ADDRESSED } from '../../domain/addresses/addresses';
import { schemaTypes } from '../../schemas';
import { redirectsEntry } from '../redirects/entry';
import { scheduledEntry } from '../schedule/list';
import { homeEntry, typeEntry } from './entries';

const { page, service, article, download, tag, obligation, trade, board, ...others } = ADDRESSED;

/** Types and their names, in groups with a line between. A type left out is listed at the end. */
const GROUPS: Record<string, string>[] = [
  {
    page: page.list,
    service: service.list,
    article: article.list,
    download: download.list,
    scheduledChange: 'Scheduled',
  },
  {
    testimonial: 'Testimonials',
    counter: 'Counters',
    person: 'People',
    accreditation: 'Accreditations',
  },
  Object.fromEntries(Object.entries(others).map(([type, { list }]) => [type, list])),
  {
    obligation: obligation.list,
    trade: trade.list,
    board: board.list,
    reminderSettings: 'Reminders',
  },
  { navigation: 'Header and footer', siteSettings: 'Settings', redirect: 'Redirects' },
  {
    serviceGroup: 'Service groups',
    tag: tag.list,
    featurePages: 'Checker, calendar and search pages',
    synonyms: 'Search synonyms',
  },
];

/** Types whose entry is more than a list of their documents. */
const OWN_ENTRIES: Partial<Record<string, typeof scheduledEntry>> = {
  scheduledChange: scheduledEntry,
  redirect: redirectsEntry,
};

export const sidebar: StructureResolver = (S, context) => {
  const types = schemaTypes.filter(({ type }) => type === 'document').map(({ name }) => name);
  const unlisted = types.filter((type) => !GROUPS.some((group) => type in group));

  const listed = GROUPS.flatMap((group, place) => [
    place === 0 ? homeEntry(S) : S.divider(),
    ...Object.entries(group)
      .filter(([type]) => types.includes(type))
      .map(([type, title]) => OWN_ENTRIES[type]?.(S, title) ?? typeEntry(S, context, type, title)),
  ]);
  return S.list()
    .id('content')
    .title('Content')
    .items([...listed, ...unlisted.map((type) => typeEntry(S, context, type))]);
};

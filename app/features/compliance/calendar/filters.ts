import { TOPICS } from '../../../../domain/compliance/obligations';
import { stateNamed } from '../../../../domain/compliance/states';

/** Each parameter of the calendar's address, with the label of every value that it takes. */
const FILTERS = {
  topic: { title: 'Topic', all: 'All', labels: TOPICS },
  within: {
    title: 'Due within',
    all: '12 months',
    labels: { 30: '30 days', 90: '90 days', 180: '180 days' },
  },
};

type FilterName = keyof typeof FILTERS;

export type Filters = Partial<Record<FilterName | 'state', string>>;

const NAMES = Object.keys(FILTERS) as FilterName[];

/** A value that is not offered filters nothing: an old link shows too much, and never too little. */
export function readFilters(query: URLSearchParams): Filters {
  const given = NAMES.map((name) => [name, query.get(name)?.trim().toLowerCase() ?? ''] as const);
  return {
    ...Object.fromEntries(
      given.filter(([name, value]) => Object.hasOwn(FILTERS[name].labels, value)),
    ),
    state: stateNamed(query.get('state') ?? ''),
  };
}

export function withFilters(path: string, filters: Filters): string {
  const query = new URLSearchParams(
    [...NAMES, 'state' as const].flatMap((name) => (filters[name] ? [[name, filters[name]]] : [])),
  ).toString();
  return query ? `${path}?${query}` : path;
}

export interface FilterRow {
  title: string;
  options: { label: string; href: string; current: boolean }[];
}

/** The links that change one filter and keep the others. Only `topics` that have filings are offered. */
export function filterRows(path: string, filters: Filters, topics: unknown[]): FilterRow[] {
  return NAMES.map((name) => {
    const { title, all, labels } = FILTERS[name];
    const offered = Object.entries(labels).filter(
      ([value]) => name !== 'topic' || value === filters.topic || topics.includes(value),
    );
    return {
      title,
      options: [[undefined, all] as const, ...offered].map(([value, label]) => ({
        label,
        href: withFilters(path, { ...filters, [name]: value }),
        current: filters[name] === value,
      })),
    };
  });
}

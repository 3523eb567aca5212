import {
  json,
  type AppLoadContext,
  type LoaderFunctionArgs,
  type MetaDescriptor,
  type TypedResponse,
} from '@remix-run/node';
import {
  ADDRESSED,
  ADDRESSED_TYPES,
  addressOf,
  isAddressed,
} from '../../../domain/addresses/addresses';
import { FEATURE_PATHS, isSwitchedOff, FEATURE_NAMES } from '../../../domain/features';
import { NOT_FOUND_PAGE_ID } from '../../../domain/addresses/paths';
import { featurePagesQuery } from '~/features/pages/feature-queries';
import { openFeature, type Wording } from '~/features/pages/feature.server';
import { loadContent, loadFeatures } from '~/content/load.server';
import { describePage } from '~/seo/describe-page.server';
import { searchableQuery } from './queries';
import { searchIndex, type Entry, type Found } from './search-index';
import { textOf } from './text-of';

const MAX_SEARCH_LENGTH = 200;

const SEARCHED_TYPES = ADDRESSED_TYPES.filter((type) => ADDRESSED[type].search);
const SEARCHED_FEATURES = ['checker', 'calendar', 'insights', 'projects'] as const;

export interface SearchData {
  wording: Wording<'search'>;
  typed: string;
  /** What was found, or why nothing was, in a sentence. */
  outcome: string;
  results: Found['results'];
  /** Where to go from an empty page. */
  suggestions: { label: string; href: string }[];
  meta: MetaDescriptor[];
}

const SUGGESTIONS = [
  { label: 'See all our services', href: '/services' },
  { label: 'Check what applies to you', href: FEATURE_PATHS.checker },
  { label: 'See the filing calendar', href: FEATURE_PATHS.calendar },
  { label: 'Ask us', href: '/contact' },
];

/**
 * Indexing costs far more than searching, so the last index is kept. It is keyed by all of its
 * content, so one built from drafts in a preview can never answer a visitor.
 */
let last: { content: string; search: (typed: string) => Found } | undefined;

async function search(context: AppLoadContext, typed: string): Promise<Found> {
  const [stored, pages, features] = await Promise.all([
    loadContent(context, searchableQuery, { types: SEARCHED_TYPES, notFoundId: NOT_FOUND_PAGE_ID }),
    loadContent(context, featurePagesQuery),
    loadFeatures(context),
  ]);
  const documents = stored.documents.flatMap(
    ({ _type, title, slug, sample, summary, content }): Entry[] => {
      const path = addressOf({ _type, slug });
      const listing = isAddressed(_type) && ADDRESSED[_type].search;
      if (!path || !listing) return [];
      return [
        {
          path,
          ...listing,
          sample: sample === true,
          title: title ?? '',
          summary: textOf(summary),
          body: textOf(content),
        },
      ];
    },
  );
  const featurePages = SEARCHED_FEATURES.map((feature): Entry => ({
    path: FEATURE_PATHS[feature],
    ...ADDRESSED.page.search,
    title: FEATURE_NAMES[feature],
    summary: textOf(pages?.[feature]?.text),
    body: textOf([pages?.[feature]?.eyebrow, pages?.[feature]?.heading]),
  }));
  const entries = [...documents, ...featurePages].filter(
    ({ path }) => !isSwitchedOff(path, features),
  );
  const synonyms = (stored.synonyms ?? []).map(({ terms }) => terms ?? []);

  const content = JSON.stringify([entries, synonyms]);
  if (last?.content !== content) last = { content, search: searchIndex(entries, synonyms) };
  return last.search(typed);
}

function outcomeOf({ results, total, corrected, isPartial }: Found, typed: string): string {
  if (total === 0) return `Nothing was found for ‘${typed}’. Try fewer or other words.`;
  const count = `${total} ${total === 1 ? 'result' : 'results'}`;
  const shown = total > results.length ? `The best ${results.length} of ${count}` : count;
  return `${shown} for ${isPartial ? 'some of the words in ' : ''}‘${corrected ?? typed}’.${corrected ? ` You typed ‘${typed}’.` : ''}`;
}

export async function loadSearch(args: LoaderFunctionArgs): Promise<TypedResponse<SearchData>> {
  const { context, request } = args;
  const [wording, features] = await Promise.all([
    openFeature(args, 'search'),
    loadFeatures(context),
  ]);
  const typed = new URL(request.url).searchParams.get('q')?.trim() ?? '';
  const isTooLong = typed.length > MAX_SEARCH_LENGTH;
  const found = typed && !isTooLong ? await search(context, typed) : null;
  const refusal = isTooLong
    ? `Keep the search to ${MAX_SEARCH_LENGTH} characters. A few words work best.`
    : '';

  return json(
    {
      wording,
      typed,
      outcome: found ? outcomeOf(found, typed) : refusal,
      results: found?.results ?? [],
      suggestions: SUGGESTIONS.filter(({ href }) => !isSwitchedOff(href, features)),
      meta: await describePage(context, {
        path: FEATURE_PATHS.search,
        title: found ? `${wording.name}: ${typed}` : wording.name,
        description: wording.text,
        seo: typed ? null : wording.seo,
        unlisted: typed !== '',
      }),
    },
    { status: isTooLong ? 400 : 200 },
  );
}

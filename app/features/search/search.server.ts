import {
  json,
  type LoaderFunctionArgs,
  type MetaDescriptor,
  type TypedResponse,
} from '@remix-run/node';
import { FEATURE_PATHS, isSwitchedOff } from '../../../domain/features';
import { counted } from '../../../domain/indian-format';
import { openFeature, type Wording } from '~/features/pages/feature.server';
import { loadFeatures } from '~/content/load.server';
import { describePage } from '~/seo/describe-page.server';
import type { Found } from './search-index';
import { searchSite } from './site-index.server';

const MAX_SEARCH_LENGTH = 200;

export interface SearchData {
  wording: Wording<'search'>;
  typed: string;
  /** What was found, or why nothing was, in a sentence. */
  outcome: string;
  isUnfound: boolean;
  /** Other spellings of this search. */
  offers: { note?: string; label: string; href: string }[];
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

function outcomeOf({ results, total, whole, corrected }: Found, typed: string): string {
  const searched = `‘${corrected ?? typed}’`;
  if (total === 0) return `Nothing was found for ${searched}. Try fewer or other words.`;
  const count = (number: number): string => counted(number, 'result');
  const more = total > whole ? `, and ${total - whole} with some of the words` : '';
  const found =
    whole > 0
      ? `${count(whole)} for ${searched}${more}.`
      : `${count(total)} for some of the words in ${searched}.`;
  return total > results.length ? `${found} The best ${results.length} are shown.` : found;
}

function offersOf({ corrected, suggested }: Found, typed: string): SearchData['offers'] {
  const href = (query: Record<string, string>): string =>
    `${FEATURE_PATHS.search}?${new URLSearchParams(query).toString()}`;
  const offers: SearchData['offers'] = [];
  if (corrected) {
    const label = `Search for ‘${typed}’ as typed`;
    offers.push({
      note: 'We corrected the spelling.',
      label,
      href: href({ q: typed, exact: 'yes' }),
    });
  }
  if (suggested)
    offers.push({ label: `Did you mean ‘${suggested}’?`, href: href({ q: suggested }) });
  return offers;
}

export async function loadSearch(args: LoaderFunctionArgs): Promise<TypedResponse<SearchData>> {
  const { context, request } = args;
  const [wording, features] = await Promise.all([
    openFeature(args, 'search'),
    loadFeatures(context),
  ]);
  const { searchParams } = new URL(request.url);
  const typed = searchParams.get('q')?.trim() ?? '';
  const asTyped = searchParams.get('exact') === 'yes';
  const isTooLong = typed.length > MAX_SEARCH_LENGTH;
  const found = typed && !isTooLong ? await searchSite(context, typed, asTyped) : null;
  const refusal = isTooLong
    ? `Keep the search to ${MAX_SEARCH_LENGTH} characters. A few words work best.`
    : '';

  return json(
    {
      wording,
      typed,
      outcome: found ? outcomeOf(found, typed) : refusal,
      isUnfound: found?.total === 0,
      offers: found ? offersOf(found, typed) : [],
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

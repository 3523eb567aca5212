import type { AppLoadContext } from '@remix-run/node';
import pLimit, { type LimitFunction } from 'p-limit';
import {
  ADDRESSED,
  ADDRESSED_TYPES,
  addressOf,
  isAddressed,
} from '../../../domain/addresses/addresses';
import { NOT_FOUND_PAGE_ID } from '../../../domain/addresses/paths';
import { FEATURE_NAMES, FEATURE_PATHS, isSwitchedOff } from '../../../domain/features';
import type { SearchTextQueryResult } from '../../../schemas/sanity-types';
import { loadFeatures } from '~/content/load.server';
import { siteQuery } from '~/content/site-queries';
import { featurePagesQuery } from '~/features/pages/feature-queries';
import { searchableQuery, searchTextQuery } from './queries';
import { searchIndex, type Entry, type Found, type SearchIndex } from './search-index';
import { textOf } from './text-of';

const SEARCHED_TYPES = ADDRESSED_TYPES.filter((type) => ADDRESSED[type].search);
const SEARCHED_FEATURES = ['checker', 'calendar', 'insights', 'projects'] as const;
/** Long articles make this about a megabyte, which is parsed in one go. */
const DOCUMENTS_A_REQUEST = 50;

type Context = Pick<AppLoadContext, 'content' | 'giveWay'>;
type Stored = SearchTextQueryResult[number];

/** A document as it was indexed. */
interface Version {
  version: string;
  entry?: Entry;
}

/** An index, and what has gone into it. */
interface Indexed {
  index: SearchIndex;
  synonyms: string;
  documents: Map<string, Version>;
  /** The answer that it is up to date with. The source gives the same one until a publish. */
  listing?: object;
}

/** Drafts come from a source of their own, so they have an index that no visitor's search reads. */
const ofSource = new WeakMap<Context['content'], { inTurn: LimitFunction; indexed?: Indexed }>();

function versionOf({ _rev, _originalId }: Pick<Stored, '_rev' | '_originalId'>): string {
  return `${_rev} ${String(_originalId)}`;
}

function entryOf(stored: Stored): Entry | undefined {
  const { _type, title, sample, summary, content } = stored;
  const path = addressOf(stored);
  const listed = isAddressed(_type) && ADDRESSED[_type].search;
  if (!path || !listed) return undefined;
  const text = { title: textOf(title), summary: textOf(summary), body: textOf(content) };
  return { path, ...listed, sample: sample === true, ...text };
}

/** Reads and indexes only the documents whose version differs. Says whether all now agree. */
async function catchUp(
  { content, giveWay }: Context,
  { index, documents }: Indexed,
  wanted: Map<string, string>,
): Promise<boolean> {
  const behind = () =>
    [...wanted.keys()].filter((id) => documents.get(id)?.version !== wanted.get(id));
  const changed = behind();
  for (const [id, { version }] of documents) {
    if (version === wanted.get(id)) continue;
    await giveWay();
    index.set(id);
    documents.delete(id);
  }
  for (let from = 0; from < changed.length; from += DOCUMENTS_A_REQUEST) {
    const ids = changed.slice(from, from + DOCUMENTS_A_REQUEST);
    for (const stored of await content.fetch(searchTextQuery, { ids }, { keep: false })) {
      await giveWay();
      const entry = entryOf(stored);
      index.set(stored._id, entry);
      documents.set(stored._id, { version: versionOf(stored), entry });
    }
  }
  return behind().length === 0;
}

/** The documents that are already in hand, indexed afresh with other synonyms. */
async function withSynonyms(
  { giveWay }: Context,
  groups: string[][],
  documents: Map<string, Version>,
) {
  const index = searchIndex(groups);
  for (const [id, { entry }] of documents) {
    await giveWay();
    index.set(id, entry);
  }
  return { index, documents, synonyms: JSON.stringify(groups) };
}

async function upToDate(
  context: Context,
  held: { indexed?: Indexed; names?: string },
): Promise<SearchIndex> {
  const { content } = context;
  const [listing, pages, features, { settings }] = await Promise.all([
    content.fetch(searchableQuery, { types: SEARCHED_TYPES, notFoundId: NOT_FOUND_PAGE_ID }),
    content.fetch(featurePagesQuery),
    loadFeatures(context),
    content.fetch(siteQuery),
  ]);
  // A rename changes what documents say, and none of their versions.
  const names = JSON.stringify([settings?.name, settings?.brand]);
  if (held.names !== names) Object.assign(held, { names, indexed: undefined });
  if (held.indexed?.listing === listing) return held.indexed.index;

  const groups = (listing.synonyms ?? []).map((group) => textOf(group?.terms).split('\n'));
  if (held.indexed?.synonyms !== JSON.stringify(groups)) {
    const documents = held.indexed?.documents ?? new Map<string, Version>();
    // The old index goes first, so that two are never in memory.
    held.indexed = undefined;
    held.indexed = await withSynonyms(context, groups, documents);
  }
  const { indexed } = held;
  indexed.listing = undefined;

  for (const feature of SEARCHED_FEATURES) {
    const entry: Entry = {
      path: FEATURE_PATHS[feature],
      ...ADDRESSED.page.search,
      title: FEATURE_NAMES[feature],
      summary: textOf(pages?.[feature]?.text),
      body: textOf([pages?.[feature]?.eyebrow, pages?.[feature]?.heading]),
    };
    indexed.index.set(entry.path, isSwitchedOff(entry.path, features) ? undefined : entry);
  }
  const shown = listing.documents.filter((one) => !isSwitchedOff(addressOf(one) ?? '', features));
  const wanted = new Map(shown.map((document) => [document._id, versionOf(document)]));
  if (await catchUp(context, indexed, wanted)) indexed.listing = listing;
  return indexed.index;
}

/** Searches the content as it is now. Other requests are served while the index catches up. */
export function searchSite(context: Context, typed: string): Promise<Found> {
  const held = ofSource.get(context.content) ?? { inTurn: pLimit(1) };
  ofSource.set(context.content, held);
  return held.inTurn(async () => (await upToDate(context, held)).search(typed, context.giveWay));
}

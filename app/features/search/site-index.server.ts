import { isDeepStrictEqual } from 'node:util';
import type { AppLoadContext } from '@remix-run/node';
import pLimit, { type LimitFunction } from 'p-limit';
import {
  ADDRESSED,
  addressOf,
  INDEX_PAGES,
  SEARCHED_TYPES,
} from '../../../domain/addresses/addresses';
import { CONTACT_PAGE_ID, NOT_FOUND_PAGE_ID } from '../../../domain/addresses/paths';
import { isSwitchedOff } from '../../../domain/features';
import type { SearchTextQueryResult } from '../../../schemas/sanity-types';
import { loadFeatures } from '~/content/load.server';
import { siteQuery } from '~/content/site-queries';
import { featurePagesQuery } from '~/features/pages/feature-queries';
import {
  contactText,
  entryOf,
  featureEntries,
  REMINDERS_ENTRY,
  withText,
  type Entry,
} from './entries';
import { searchableQuery, searchTextQuery } from './queries';
import { searchIndex, type Found, type SearchIndex } from './search-index';
import { textOf } from './text-of';

/** Long articles make this about a megabyte, which is parsed in one go. */
const DOCUMENTS_A_REQUEST = 50;

type Context = Pick<AppLoadContext, 'content' | 'giveWay'>;
type Stored = SearchTextQueryResult[number];

/** A document as it was indexed. */
interface Version {
  version: string;
  entry?: Entry;
}

/** What pages are found by, besides their own words. */
interface Vocabulary {
  synonyms: string[][];
  leads: { terms: string[] | null; ids: string[] | null }[];
  contact: ReturnType<typeof contactText>;
}

/** An index, and what has gone into it. */
interface Indexed {
  index: SearchIndex;
  vocabulary: Vocabulary;
  documents: Map<string, Version>;
  /** The answer that it is up to date with. The source gives the same one until a publish. */
  listing?: object;
}

/** Drafts come from a source of their own, so they have an index that no visitor's search reads. */
const ofSource = new WeakMap<Context['content'], { inTurn: LimitFunction; indexed?: Indexed }>();

function versionOf({ _rev, _originalId }: Pick<Stored, '_rev' | '_originalId'>): string {
  return `${_rev} ${String(_originalId)}`;
}

function put({ index, vocabulary }: Indexed, id: string, entry: Entry | undefined): void {
  const leads = vocabulary.leads.filter(({ ids }) => ids?.includes(id));
  const led = entry && withText(entry, { names: textOf(leads.map(({ terms }) => terms)) });
  index.set(id, led && id === CONTACT_PAGE_ID ? withText(led, vocabulary.contact) : led);
}

/** Reads and indexes only the documents whose version differs. Says whether all now agree. */
async function catchUp(
  { content, giveWay }: Context,
  indexed: Indexed,
  wanted: Map<string, string>,
): Promise<boolean> {
  const { index, documents } = indexed;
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
      put(indexed, stored._id, entry);
      documents.set(stored._id, { version: versionOf(stored), entry });
    }
  }
  return behind().length === 0;
}

/** The documents that are already in hand, indexed afresh with another vocabulary. */
async function withVocabulary(
  { giveWay }: Context,
  vocabulary: Vocabulary,
  documents: Map<string, Version>,
): Promise<Indexed> {
  const indexed = { index: searchIndex(vocabulary.synonyms), vocabulary, documents };
  for (const [id, { entry }] of documents) {
    await giveWay();
    put(indexed, id, entry);
  }
  return indexed;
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

  const vocabulary = {
    synonyms: (listing.synonyms?.groups ?? []).map((group) => textOf(group?.terms).split('\n')),
    leads: (listing.synonyms?.leads ?? []).filter(Boolean),
    contact: contactText(settings),
  };
  if (!held.indexed || !isDeepStrictEqual(held.indexed.vocabulary, vocabulary)) {
    const documents = held.indexed?.documents ?? new Map<string, Version>();
    // The old index goes first, so that two are never in memory.
    held.indexed = undefined;
    held.indexed = await withVocabulary(context, vocabulary, documents);
  }
  const { indexed } = held;
  indexed.listing = undefined;

  const shown = listing.documents.filter((one) => !isSwitchedOff(addressOf(one) ?? '', features));
  for (const entry of [...featureEntries(pages), REMINDERS_ENTRY])
    indexed.index.set(entry.path, isSwitchedOff(entry.path, features) ? undefined : entry);
  for (const { type, ...page } of INDEX_PAGES) {
    const entry = { ...page, kind: ADDRESSED.page.search.kind, body: '' };
    indexed.index.set(page.path, shown.some(({ _type }) => _type === type) ? entry : undefined);
  }
  const wanted = new Map(shown.map((document) => [document._id, versionOf(document)]));
  if (await catchUp(context, indexed, wanted)) indexed.listing = listing;
  return indexed.index;
}

/** Searches the content as it is now. Other requests are served while the index catches up. */
export function searchSite(context: Context, typed: string, asTyped = false): Promise<Found> {
  const held = ofSource.get(context.content) ?? { inTurn: pLimit(1) };
  ofSource.set(context.content, held);
  return held.inTurn(async () =>
    (await upToDate(context, held)).search(typed, { giveWay: context.giveWay, asTyped }),
  );
}

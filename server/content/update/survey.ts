import type { SanityClient } from '@sanity/client';
import { draftIdOf, publishedIdOf } from '../../../domain/document-ids';
import { SETTINGS_ID } from '../../../schemas/checklist/finding';
import { isUnpublished, type ContentDocument } from '../document';
import {
  fieldsThatDiffer,
  fingerprintOf,
  sampleIn,
  slugOf,
  topOf,
  unpacked,
  type AssetHashes,
  type Fingerprint,
  type Outline,
} from '../fingerprints';
import { seededVersions, type Ledger } from '../ledger';
import { withoutExtensions } from './merge';
import UNRECORDED from './unrecorded-versions.json';

/** Why a document is not updated unasked. */
export type Hold = 'edited' | 'draft' | 'unpublished' | 'signed' | 'confirmed' | 'samples';

/** A stored document that lacks something of the seed's newer version. */
export interface Behind {
  state: 'behind';
  outline: Outline;
  /** The published document first, then its drafts. */
  copies: ContentDocument[];
  /** The paths of what the seed has changed since, and a copy still lacks. */
  fields: string[];
  /** Those of them that staff have changed too, by the copy's id. */
  contested: Record<string, string[]>;
  holds: Hold[];
}

export type Standing =
  | Behind
  | {
      /**
       * `level` lacks nothing. `displaced` has one of staff's own at its id or address. `sample` is
       * new, but made up, and the site has put its own details in.
       */
      state: 'new' | 'level' | 'deleted' | 'displaced' | 'sample';
      outline: Outline;
    };

export interface Survey {
  /** For each document whose version in the seed is not the one that the ledger records. */
  standings: Standing[];
  assets: AssetHashes;
}

interface Stored {
  documents: ContentDocument[];
  assets: { _id: string; sha1hash: string }[];
  hasSampleDetails: boolean | null;
}

const STORED_QUERY = `{
  "documents": *[_id in $ids || _id in path("versions.**") || slug.current in $slugs],
  "assets": *[_type in ["sanity.imageAsset", "sanity.fileAsset"]]{_id, sha1hash},
  "hasSampleDetails": *[_id == $settings][0]{"is": sample == true}.is
}`;

/** Of the versions given before ledgers kept them, the nearest to what is stored. The oldest wins a tie. */
function unrecordedVersion(id: string, stored: Fingerprint): Fingerprint {
  const distance = (version: Fingerprint): number => fieldsThatDiffer(version, stored).length;
  const versions = ((UNRECORDED as Record<string, string[]>)[id] ?? []).map(unpacked);
  return versions.sort((a, b) => distance(a) - distance(b))[0] ?? {};
}

function holdsOn(copies: ContentDocument[], edits: string[]): Hold[] {
  const published = copies.find(({ _id }) => !isUnpublished(_id));
  if (!published) return ['unpublished'];
  const holds: Record<string, boolean> = {
    edited: edits.some((name) => name !== 'signOff' && name !== 'confirmed'),
    signed: edits.includes('signOff'),
    confirmed: edits.includes('confirmed') && published.confirmed === true,
    draft: copies.length > 1,
  };
  return Object.keys(holds).filter((hold) => holds[hold]) as Hold[];
}

function compare(
  outline: Outline,
  copies: ContentDocument[],
  recorded: Fingerprint | undefined,
  assets: AssetHashes,
  isOwnSite: boolean,
): Standing {
  const first = fingerprintOf(copies[0] ?? {}, assets);
  const given = recorded ?? unrecordedVersion(outline._id, first);
  const offered = fieldsThatDiffer(given, outline.fingerprint).filter(
    (path) => !isOwnSite || (path !== 'sample' && outline.samples[topOf(path)] !== 'whole'),
  );
  const lacking = new Set<string>();
  const contested: Behind['contested'] = {};
  for (const copy of copies) {
    // An extension outlasts every update, so it is at odds with nothing.
    const readings = [copy, withoutExtensions(copy)].map((one) => fingerprintOf(one, assets));
    const unlike = (version: Fingerprint) => (path: string) =>
      readings.every((one) => one[path] !== version[path]);
    const lacks = offered.filter(unlike(outline.fingerprint));
    for (const path of lacks) lacking.add(path);
    contested[copy._id] = lacks.filter(unlike(given));
  }
  if (lacking.size === 0) return { state: 'level', outline };
  const holds = holdsOn(copies, fieldsThatDiffer(given, first).map(topOf));
  return { state: 'behind', outline, copies, fields: [...lacking], contested, holds };
}

/** Compares a dataset with the seed. One that has had all of it is not queried. */
export async function survey(
  client: SanityClient,
  ledger: Ledger | undefined,
  outlines: Outline[],
): Promise<Survey> {
  const versions = seededVersions(ledger);
  const changed = outlines.filter(
    ({ _id, fingerprint }) => fieldsThatDiffer(versions.get(_id) ?? {}, fingerprint).length > 0,
  );
  if (changed.length === 0) return { standings: [], assets: new Map() };

  const stored = await client.fetch<Stored>(
    STORED_QUERY,
    {
      ids: changed.flatMap(({ _id }) => [_id, draftIdOf(_id)]),
      slugs: changed.flatMap(({ slug }) => slug ?? []),
      settings: SETTINGS_ID,
    },
    { perspective: 'raw' },
  );
  const assets = new Map(stored.assets.map(({ _id, sha1hash }) => [_id, sha1hash]));
  const isOwnSite = stored.hasSampleDetails === false;
  const documents = stored.documents.toSorted(
    (a, b) => Number(isUnpublished(a._id)) - Number(isUnpublished(b._id)),
  );

  function standingOf(outline: Outline): Standing {
    const { _id, _type, slug, sample } = outline;
    const copies = documents.filter((one) => publishedIdOf(one._id) === _id);
    if (copies.length === 0 && versions.has(_id)) return { state: 'deleted', outline };

    const atAddress = (one: ContentDocument) => one._type === _type && slugOf(one) === slug;
    const isAddressTaken =
      slug !== undefined && !copies.some(atAddress) && documents.some(atAddress);
    if (copies.some((one) => one._type !== _type)) return { state: 'displaced', outline };
    if (copies.length === 0) {
      if (isAddressTaken) return { state: 'displaced', outline };
      return { state: isOwnSite && sample === 'whole' ? 'sample' : 'new', outline };
    }

    const standing = compare(outline, copies, versions.get(_id), assets, isOwnSite);
    if (standing.state !== 'behind') return standing;
    if (isAddressTaken && standing.fields.includes('slug')) return { state: 'displaced', outline };
    // The switch in Settings speaks of the site, not of that document's every word.
    const isMadeUp =
      (sample === 'whole' && _id !== SETTINGS_ID) ||
      standing.fields.some((path) => outline.samples[topOf(path)]);
    if (isOwnSite && isMadeUp && !copies.some(sampleIn)) standing.holds.push('samples');
    return standing;
  }

  return { standings: changed.map(standingOf), assets };
}

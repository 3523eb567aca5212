import { ClientError, type SanityClient, type Transaction } from '@sanity/client';
import { moveMutations } from '../../../domain/addresses/redirects';
import { draftIdOf } from '../../../domain/document-ids';
import { Refusal } from '../../platform/refusal';
import { isUnpublished, objectsIn, type ContentDocument } from '../document';
import { outlineOf, seedHashes, topOf, type AssetHashes, type Outline } from '../fingerprints';
import { readLedger, recordSeeded, type Ledger } from '../ledger';
import { withAssets, type SeedOptions } from '../seed';
import { merged } from './merge';
import { withRanks } from './ranks';
import { survey, type Behind, type Standing } from './survey';

const ATTEMPTS = 3;

export interface UpdateOptions extends Pick<SeedOptions, 'assetsDir' | 'progress'> {
  dryRun?: boolean;
  /** Ids that get the seed's newer fields, though staff have edited them. */
  take?: string[];
  /** Ids that stay as they are, and are not offered this version again. */
  keep?: string[];
  /** Called before anything that staff wrote is overwritten. */
  beforeTaking?: () => Promise<void>;
}

/** A standing, with the seed's document. */
export type Item<Kind extends Standing = Standing> = Kind & { document: ContentDocument };

export interface Update {
  added: Item[];
  updated: Item<Behind>[];
  /** Left for staff to decide on. */
  held: Item<Behind>[];
  kept: Item[];
  /** The rest, of which nothing is written. */
  passed: Item[];
  /** The ids that the written text refers to, and that are not published. */
  unmet: string[];
  assets: AssetHashes;
}

function checkChoices(outlines: Outline[], { take = [], keep = [] }: UpdateOptions): void {
  const ids = new Set(outlines.map(({ _id }) => _id));
  const unknown = [...take, ...keep].find((id) => !ids.has(id));
  if (unknown !== undefined) {
    throw new Refusal(
      `The starting content has no document with the id ${JSON.stringify(unknown.slice(0, 128))}. --update --dry-run lists the ids. Nothing was changed.`,
    );
  }
  const both = take.find((id) => keep.includes(id));
  if (both) throw new Refusal(`${both} is given to both --take and --keep. Nothing was changed.`);
}

function sorted(items: Item[], { take = [], keep = [] }: UpdateOptions) {
  const lists: Omit<Update, 'unmet' | 'assets'> = {
    added: [],
    updated: [],
    held: [],
    kept: [],
    passed: [],
  };
  for (const item of items) {
    const { _id } = item.document;
    if (item.state !== 'new' && item.state !== 'behind') lists.passed.push(item);
    else if (keep.includes(_id)) lists.kept.push(item);
    else if (item.state !== 'behind') lists.added.push(item);
    else if (item.holds.length === 0 || take.includes(_id)) lists.updated.push(item);
    else lists.held.push(item);
  }
  return lists;
}

/** The part of the seed's document that an update writes. */
function newerPart({ document, fields }: Item<Behind>): ContentDocument {
  const { _id, _type } = document;
  return merged({ _id, _type }, document, fields);
}

async function unmetBy(client: SanityClient, written: ContentDocument[]): Promise<string[]> {
  const wanted = new Set([...objectsIn(written)].map(([{ _ref }]) => _ref));
  for (const { _id } of written) wanted.delete(_id);
  const ids = [...wanted].filter((id) => typeof id === 'string');
  if (ids.length === 0) return [];
  const found = await client.fetch<string[]>('*[_id in $ids]._id', { ids });
  return ids.filter((id) => !found.includes(id));
}

function patchCopies(transaction: Transaction, item: Behind, newer: ContentDocument): void {
  const { _id, _type } = newer;
  const names = [...new Set(item.fields.map(topOf))];
  for (const copy of item.copies) {
    const result = merged(copy, newer, item.fields);
    const set = Object.fromEntries(Object.entries(result).filter(([name]) => names.includes(name)));
    const unset = names.filter((name) => !(name in set));
    // The firm confirmed other words than these.
    const unread = copy.confirmed === true && { confirmed: false };
    const ifRevisionID = copy._rev as string;
    transaction.patch(copy._id, { set: { ...set, ...unread }, unset, ifRevisionID });
    if (isUnpublished(copy._id) || !('slug' in set)) continue;
    for (const move of moveMutations(copy, newer)) {
      if ('delete' in move) transaction.delete(move.delete.id);
      else transaction.createOrReplace(move.createOrReplace);
    }
  }
  // No mutation asks that a document be absent, but this fails if someone has just begun a draft.
  const draft = draftIdOf(_id);
  if (!item.copies.some((copy) => copy._id === draft)) {
    transaction.create({ _id: draft, _type }).delete(draft);
  }
}

async function write(
  client: SanityClient,
  ledger: Ledger | undefined,
  { added, updated, kept, passed }: Update,
  seed: ContentDocument[],
  options: UpdateOptions,
): Promise<void> {
  // A sample stays unrecorded, so that a plain seed can still add it.
  const settled = [...added, ...updated, ...kept, ...passed].filter(
    ({ state }) => state !== 'sample',
  );
  if (settled.length === 0) return;

  const fresh = await withRanks(
    client,
    added.map(({ document }) => document),
    seed,
  );
  const ready = await withAssets(client, [...fresh, ...updated.map(newerPart)], options);
  const transaction = client.transaction();
  for (const document of ready) {
    const behind = updated.find(({ outline }) => outline._id === document._id);
    if (behind) patchCopies(transaction, behind, document);
    else transaction.create(document);
  }
  const versions = new Map(settled.map(({ outline }) => [outline._id, outline.fingerprint]));
  await recordSeeded(transaction, ledger, versions).commit({ returnDocuments: false });
}

/** A document was changed, made or deleted after it was read. */
const isOvertaken = (error: unknown): error is ClientError =>
  error instanceof ClientError && [404, 409].includes(error.statusCode);

/**
 * Adds what is new and brings newer text to what staff have not edited, in one transaction. If
 * someone edits meanwhile, that fails, and the dataset is looked at again.
 */
export async function updateDataset(
  client: SanityClient,
  seed: ContentDocument[],
  options: UpdateOptions,
): Promise<Update> {
  const hashes = await seedHashes(seed, options.assetsDir);
  const outlines = outlineOf(seed, hashes);
  checkChoices(outlines, options);
  const documents = new Map(seed.map((document) => [document._id, document]));

  for (let attempt = 1; ; attempt++) {
    const ledger = await readLedger(client);
    const { standings, assets } = await survey(client, ledger, outlines);
    const items = standings.map((standing) => ({
      ...standing,
      document: documents.get(standing.outline._id) as ContentDocument,
    }));
    const lists = sorted(items, options);
    const written = [
      ...lists.added.map(({ document }) => document),
      ...lists.updated.map(newerPart),
    ];
    const unmet = await unmetBy(client, written);
    const update = { ...lists, unmet, assets: new Map([...hashes, ...assets]) };
    if (options.dryRun) return update;

    if (lists.updated.some(({ holds }) => holds.length > 0)) await options.beforeTaking?.();
    try {
      await write(client, ledger, update, seed, options);
      return update;
    } catch (error) {
      if (!isOvertaken(error)) throw error;
      if (attempt === ATTEMPTS) {
        throw new Refusal(
          `The dataset refused the update ${ATTEMPTS} times, so no document was changed. If staff are editing, try again when they have finished. It said: ${error.message}`,
        );
      }
    }
  }
}

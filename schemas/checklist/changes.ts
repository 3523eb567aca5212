// What the checklist does to published content. Each change is also made to the document's draft,
// which therefore stays waiting and does not undo the change when it is published.

import { draftIdOf, publishedIdOf } from '../../domain/document-ids';
import { isObject, withValueAt, type ContentDocument, type Step } from '../document-fields';
import { SETTINGS_ID } from './finding';
import { isPlaceholder } from './placeholders';

/** Published documents and drafts alike, by the ids that they are stored under. */
export type Stored = ReadonlyMap<string, ContentDocument>;

/** With no `before` the document is made, and with no `after` it is deleted. */
export interface Change {
  id: string;
  before?: ContentDocument;
  after?: ContentDocument;
}

/** What the person decided on is no longer what is stored. Its message is for them. */
export class Outdated extends Error {}

export const storedOf = (documents: ContentDocument[]): Stored =>
  new Map(documents.map((document) => [document._id, document]));

const STAMPS = ['_id', '_rev', '_createdAt', '_updatedAt', '_system'];

/** The fields in which two objects differ, but for those that the dataset writes itself. */
function differences(one: Record<string, unknown>, other: Record<string, unknown>): string[] {
  return Object.keys({ ...one, ...other }).filter(
    (name) => !STAMPS.includes(name) && !isSame(one[name], other[name]),
  );
}

export function isSame(one: unknown, other: unknown): boolean {
  return isObject(one) && isObject(other) ? differences(one, other).length === 0 : one === other;
}

function withDraft(
  stored: Stored,
  id: string,
  edit: (document: ContentDocument) => ContentDocument,
): Change[] {
  return [stored.get(id), stored.get(draftIdOf(id))].flatMap((before) => {
    const after = before && edit(before);
    return before && !isSame(before, after) ? { id: before._id, before, after } : [];
  });
}

/** Confirms a text, provided that it is still the one that was read. */
export function confirmation(stored: Stored, read: ContentDocument): Change[] {
  const confirm = (document: ContentDocument): ContentDocument => ({
    ...document,
    confirmed: true,
  });
  const published = stored.get(read._id);
  if (!published || !isSame(confirm(published), confirm(read))) {
    throw new Outdated(
      'Somebody changed this text while you were reading, so it is not confirmed.',
    );
  }
  return withDraft(stored, read._id, confirm);
}

/** What was typed for one field. With no `value` the field is emptied. */
export interface Answer {
  documentId: string;
  steps: Step[];
  value?: string;
}

const CONTACT_DETAILS = ['email', 'phone', 'address'];

function hasRealDetails(settings: ContentDocument): boolean {
  return CONTACT_DETAILS.every((name) => {
    const value = settings[name];
    return typeof value !== 'string' || !isPlaceholder(name, value);
  });
}

/** Puts answers in their fields. With the last contact detail, the label 'Sample' goes too. */
export function fillingIn(stored: Stored, answers: Answer[]): Change[] {
  return [...new Set(answers.map(({ documentId }) => documentId))].flatMap((id) =>
    withDraft(stored, id, (document) => {
      const filled = answers
        .filter(({ documentId }) => documentId === id)
        .reduce((so, { steps, value }) => withValueAt(so, steps, value), document);
      const isReal = id === SETTINGS_ID && filled.sample === true && hasRealDetails(filled);
      return isReal ? { ...filled, sample: false } : filled;
    }),
  );
}

export type Mutation =
  | { create: ContentDocument }
  | { delete: { id: string } }
  | { patch: { id: string; ifRevisionID: string; set?: Record<string, unknown>; unset: string[] } };

function mutationsOf({ id, before, after }: Change): Mutation[] {
  if (!before) return after ? [{ create: after }] : [];
  const guard = { id, ifRevisionID: String(before._rev) };
  // A delete cannot name a revision, so a patch that changes nothing does.
  if (!after) return [{ patch: { ...guard, unset: ['_guard'] } }, { delete: { id } }];
  const changed = differences(before, after);
  const set = Object.fromEntries(
    changed.filter((name) => name in after).map((name) => [name, after[name]]),
  );
  return [{ patch: { ...guard, set, unset: changed.filter((name) => !(name in after)) } }];
}

/** One transaction, which fails whole if any document or draft is no longer as it was in `stored`. */
export function transactionOf(stored: Stored, changes: Change[]): Mutation[] {
  // A draft begun meanwhile would lack the change. Making one fails if it exists.
  const draftGuards = changes.flatMap(({ id, before, after }): Mutation[] => {
    const _id = draftIdOf(id);
    if (!before || !after || id !== publishedIdOf(id) || stored.has(_id)) return [];
    return [{ create: { _id, _type: before._type } }, { delete: { id: _id } }];
  });
  return [...draftGuards, ...changes.flatMap(mutationsOf)];
}

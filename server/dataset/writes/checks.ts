import { badRequest } from '../api-error';
import type { DatasetDocument } from '../documents';
import { LIMITS, MB } from '../limits';
import type { Change } from '../store/commit';
import { BY_STRONG_REFERENCE } from '../store/references';
import type { View } from '../store/view';
import { conflict } from './transaction';

/** groq-js and the mutator read documents as plain objects, and these names would derail them. */
const RESERVED_FIELDS = ['__proto__', 'hasOwnProperty'];

/** Refuses JSON that nests too deeply or uses a reserved name. `what` names it in the message. */
export function checkShape(value: unknown, what: string, levelsLeft: number): void {
  if (typeof value !== 'object' || value === null) return;
  if (levelsLeft === 0)
    throw badRequest(`${what} is nested more than ${LIMITS.documentDepth} levels deep.`);
  const reserved = RESERVED_FIELDS.find((name) => Object.hasOwn(value, name));
  if (reserved) throw badRequest(`${what} has a field named "${reserved}", which is reserved.`);
  for (const child of Object.values(value)) checkShape(child, what, levelsLeft - 1);
}

/** The document as the disk will give it back: a patch can leave a hole or an Infinity in it. */
export function storable(document: DatasetDocument): DatasetDocument {
  const what = `The document "${document._id}"`;
  checkShape(document, what, LIMITS.documentDepth);
  const json = JSON.stringify(document);
  if (Buffer.byteLength(json) > LIMITS.documentBytes)
    throw badRequest(`${what} is larger than ${LIMITS.documentBytes / MB} MB.`);
  return JSON.parse(json) as DatasetDocument;
}

/** Refuses changes that would leave a strong reference pointing at nothing. */
export function checkReferences(changes: Change[], stored: View): void {
  const changed = new Map(changes.map(({ id, after }) => [id, after]));
  const stillUsed = (id: string, by: string): Error =>
    conflict(
      'documentHasExistingReferencesError',
      id,
      `The document "${id}" cannot be deleted, because "${by}" refers to it.`,
    );

  for (const { id, after } of changes) {
    if (!after) {
      for (const referrer of stored.find(BY_STRONG_REFERENCE, id))
        if (!changed.has(referrer)) throw stillUsed(id, referrer);
      continue;
    }
    for (const target of BY_STRONG_REFERENCE.keysOf(after)) {
      if (changed.get(target) === null) throw stillUsed(target, id);
      if (changed.has(target) || stored.get(target)) continue;
      const description = `The document "${id}" refers to "${target}", which does not exist.`;
      throw conflict('documentReferenceDoesNotExistError', id, description);
    }
  }
}

import { Mutation, type Mut } from '@sanity/mutator';
import { ApiError, messageOf } from '../api-error';
import type { DatasetDocument } from '../documents';
import type { Change, Commit } from '../store/commit';
import type { View } from '../store/view';
import type { NewDocument, PatchOperations } from './mutations';

export interface MutationResult {
  id: string;
  operation: 'create' | 'update' | 'delete' | 'none';
}

/**
 * Gives values to set, by their paths, in a document that is being written. `stored` gives any
 * document as it was before the transaction.
 */
export type Amend = (
  change: Change & { after: DatasetDocument },
  stored: (id: string) => DatasetDocument | undefined,
) => Record<string, unknown> | undefined;

/** A mutation that the dataset's present state rules out. `type` is Sanity's name for the cause. */
export function conflict(type: string, id: string, description: string, status = 409): ApiError {
  return new ApiError(status, 'mutationError', description, { items: [{ error: { type, id } }] });
}

/** Changes staged over the stored documents. Nothing is visible to others until it is committed. */
export class Transaction {
  readonly results: MutationResult[] = [];
  readonly #changes = new Map<string, Change>();

  constructor(
    private readonly stored: View,
    private readonly stamp: Omit<Commit, 'changes'>,
  ) {}

  get(id: string): DatasetDocument | null {
    const change = this.#changes.get(id);
    return change ? change.after : (this.stored.get(id) ?? null);
  }

  /** The document, which must exist, and must be at `revision` if one is given. */
  require(id: string, revision?: string): DatasetDocument {
    const document = this.get(id);
    if (!document)
      throw conflict('documentNotFoundError', id, `The document "${id}" does not exist.`, 404);
    // A client cannot know the revision that this transaction is about to give.
    const current = (this.stored.get(id) ?? document)._rev;
    if (revision !== undefined && revision !== current) {
      const description = `The document "${id}" has changed: its revision is "${current}", not "${revision}".`;
      throw conflict('documentRevisionIDDoesNotMatchError', id, description);
    }
    return document;
  }

  create(fields: NewDocument): void {
    const { _id } = fields;
    if (this.get(_id))
      throw conflict('documentAlreadyExistsError', _id, `The document "${_id}" already exists.`);
    const document = this.#stamped(fields);
    this.#stage(_id, document, { create: document });
  }

  createIfNotExists(fields: NewDocument): void {
    if (this.get(fields._id)) this.results.push({ id: fields._id, operation: 'none' });
    else this.create(fields);
  }

  createOrReplace(fields: NewDocument): void {
    const document = this.#stamped(fields);
    this.#stage(fields._id, document, { createOrReplace: document });
  }

  patch(id: string, { ifRevisionID, ...operations }: PatchOperations): void {
    const current = this.require(id, ifRevisionID);
    const mutation = { patch: { ...operations, id } };
    const refuse = (reason: string): ApiError =>
      conflict('invalidPatchError', id, `The patch does not fit "${id}": ${reason}`, 400);

    let patched;
    try {
      // Given no timestamp or revision, the mutator leaves `current` as it is.
      patched = new Mutation({ mutations: [mutation] }).apply(current);
    } catch (error) {
      throw refuse(messageOf(error));
    }
    if (patched?._id !== id) throw refuse('_id cannot be changed.');
    if (patched._type !== current._type) throw refuse('_type cannot be changed.');
    if (typeof patched._createdAt !== 'string') throw refuse('_createdAt must stay a date.');
    this.#stage(id, this.#stamped(patched), mutation);
  }

  delete(id: string): void {
    if (this.get(id)) this.#stage(id, null, { delete: { id } });
    else this.results.push({ id, operation: 'none' });
  }

  /** Adds to what is staged. The writer's results stay one for each mutation that it sent. */
  amend(amend: Amend): void {
    const asked = this.results.length;
    for (const { after, ...change } of this.#changes.values()) {
      const set = after && amend({ ...change, after }, (id) => this.stored.get(id));
      if (set) this.patch(change.id, { set });
    }
    this.results.length = asked;
  }

  toCommit(): Commit {
    const changes = [...this.#changes.values()].filter(({ before, after }) => before ?? after);
    return { ...this.stamp, changes };
  }

  #stamped(fields: NewDocument): DatasetDocument {
    const { id, timestamp } = this.stamp;
    const _createdAt = fields._createdAt ?? this.get(fields._id)?._createdAt ?? timestamp;
    return { ...fields, _createdAt, _updatedAt: timestamp, _rev: id };
  }

  #stage(id: string, after: DatasetDocument | null, mutation: Mut): void {
    const current = this.get(id);
    const change = this.#changes.get(id) ?? { id, before: current, after, mutations: [] };
    change.after = after;
    change.mutations.push(mutation);
    this.#changes.set(id, change);
    this.results.push({ id, operation: !after ? 'delete' : current ? 'update' : 'create' });
  }
}

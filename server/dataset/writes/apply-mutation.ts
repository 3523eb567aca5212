import { badRequest, checked } from '../api-error';
import { isRecord } from '../documents';
import { runQuery, type QueryContext } from '../query/run';
import { newDocument, type Mutation } from './mutations';
import type { Transaction } from './transaction';
import { randomId } from './write';

/** Stages one mutation. A query in it sees the dataset as it was before the transaction. */
export async function applyMutation(
  transaction: Transaction,
  mutation: Mutation,
  context: QueryContext,
): Promise<void> {
  const { create, createIfNotExists, createOrReplace, patch } = mutation;
  if (create) {
    const { _id = '' } = create;
    const isComplete = _id !== '' && !_id.endsWith('.');
    transaction.create(
      isComplete ? { ...create, _id } : checked(newDocument, { ...create, _id: _id + randomId() }),
    );
  }
  if (createIfNotExists) transaction.createIfNotExists(createIfNotExists);
  if (createOrReplace) transaction.createOrReplace(createOrReplace);
  if (patch) {
    const { id, query, params, ...operations } = patch;
    for (const selected of await select({ id, query, params }, context))
      transaction.patch(selected, operations);
  }
  if (mutation.delete)
    for (const selected of await select(mutation.delete, context)) transaction.delete(selected);
}

async function select(
  { id, query, params = {} }: NonNullable<Mutation['delete']>,
  context: QueryContext,
): Promise<string[]> {
  if (id && !query) return [id];
  if (id || !query) throw badRequest('A patch or a delete takes either an id or a query.');

  const found = [(await runQuery(query, params, context)) ?? []].flat();
  return found.map((document) => {
    if (isRecord(document) && typeof document._id === 'string') return document._id;
    throw badRequest('The query of a patch or a delete must return documents, each with its _id.');
  });
}

/** Gives a `_key` to each object in an array that has none, as `autoGenerateArrayKeys` asks. */
export function addArrayKeys(value: unknown): void {
  if (typeof value !== 'object' || value === null) return;
  for (const child of Object.values(value)) {
    if (Array.isArray(value) && isRecord(child)) child._key ??= randomId().slice(0, 12);
    addArrayKeys(child);
  }
}

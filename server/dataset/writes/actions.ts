import { z } from 'zod';
import { badRequest } from '../api-error';
import { draftIdOf, isRecord, isVersionId, publishedIdOf } from '../documents';
import { documentId, newDocument, patchOperations, transactionId } from './mutations';
import { conflict, type Transaction } from './transaction';

const draftId = documentId.startsWith('drafts.');
const publishedId = documentId.refine(
  (id) => id === publishedIdOf(id) && !isVersionId(id),
  'Not the id of a published document',
);
const draft = newDocument.extend({ _id: draftId });

const named = <Name extends string, Fields extends z.ZodRawShape>(name: Name, fields: Fields) =>
  z.object({ actionType: z.literal(`sanity.action.document.${name}` as const), ...fields });

const action = z.discriminatedUnion(
  'actionType',
  [
    named('create', {
      publishedId,
      attributes: draft,
      ifExists: z.enum(['fail', 'ignore']).default('fail'),
    }),
    named('edit', {
      draftId,
      publishedId,
      patch: patchOperations.extend({ id: z.string().optional() }),
    }),
    named('replaceDraft', { publishedId, attributes: draft }),
    named('publish', {
      draftId,
      publishedId,
      ifDraftRevisionId: z.string().optional(),
      ifPublishedRevisionId: z.string().optional(),
    }),
    named('unpublish', { draftId, publishedId }),
    named('discard', { draftId }),
    named('version.discard', { versionId: documentId }),
    named('delete', { publishedId, includeDrafts: z.array(documentId).default([]) }),
  ],
  'The embedded dataset does not support this action',
);

export const actionsRequest = z.object({
  actions: z.array(action),
  transactionId: transactionId.optional(),
  dryRun: z.boolean().optional(),
});

type Action = z.infer<typeof action>;

/** Stages one of the Studio's operations as the plain mutations that listeners can replay. */
export function applyAction(transaction: Transaction, action: Action): void {
  checkPair(action);
  switch (action.actionType) {
    case 'sanity.action.document.create':
      if (action.ifExists === 'ignore') return transaction.createIfNotExists(action.attributes);
      return transaction.create(action.attributes);

    case 'sanity.action.document.edit': {
      const { id: _id, ...operations } = action.patch;
      if (!transaction.get(action.draftId))
        transaction.create({ ...transaction.require(action.publishedId), _id: action.draftId });
      return transaction.patch(action.draftId, operations);
    }

    case 'sanity.action.document.replaceDraft':
      return transaction.createOrReplace(action.attributes);

    case 'sanity.action.document.publish': {
      const edited = transaction.require(action.draftId, action.ifDraftRevisionId);
      if (action.ifPublishedRevisionId)
        transaction.require(action.publishedId, action.ifPublishedRevisionId);
      const { _createdAt } = transaction.get(action.publishedId) ?? edited;
      transaction.createOrReplace({ ...strengthened(edited), _id: action.publishedId, _createdAt });
      return transaction.delete(action.draftId);
    }

    case 'sanity.action.document.unpublish': {
      const published = transaction.require(action.publishedId);
      transaction.createIfNotExists({ ...published, _id: action.draftId });
      return transaction.delete(action.publishedId);
    }

    case 'sanity.action.document.discard':
      return transaction.delete(action.draftId);

    case 'sanity.action.document.version.discard':
      if (!isVersionId(action.versionId) && action.versionId !== draftIdOf(action.versionId))
        throw badRequest(`"${action.versionId}" is not a draft, so it cannot be discarded.`);
      return transaction.delete(action.versionId);

    case 'sanity.action.document.delete': {
      // Someone may have begun a draft since the person deleting last looked.
      const unseen = draftIdOf(action.publishedId);
      if (transaction.get(unseen) && !action.includeDrafts.includes(unseen)) {
        const description = `The document "${action.publishedId}" has a draft that includeDrafts does not name.`;
        throw conflict('documentHasDraftError', unseen, description);
      }
      for (const id of [action.publishedId, ...action.includeDrafts]) transaction.delete(id);
    }
  }
}

function checkPair(action: Action): void {
  if (!('publishedId' in action) || 'includeDrafts' in action) return;
  const id = 'draftId' in action ? action.draftId : action.attributes._id;
  if (id !== draftIdOf(action.publishedId))
    throw badRequest(`"${id}" is not the draft of "${action.publishedId}".`);
}

/** The Studio keeps a reference to an unpublished document weak, until its holder is published. */
function strengthened<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(strengthened) as Value;
  if (!isRecord(value)) return value;
  const { _strengthenOnPublish: wish, ...fields } = value;
  if (wish && !(isRecord(wish) && wish.weak)) delete fields._weak;
  return Object.fromEntries(
    Object.entries(fields).map(([name, child]) => [name, strengthened(child)]),
  ) as Value;
}

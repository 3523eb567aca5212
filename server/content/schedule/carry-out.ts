/** Makes one scheduled change, or records why it cannot be made. */
import { ClientError, type Mutation, type SanityClient, type SanityDocument } from '@sanity/client';
import { moveMutations, leavingMutations } from '../../../domain/addresses/redirects';
import { faultIn, isWaiting, obstacleTo, type Schedule } from '../../../domain/schedule';
import { draftIdOf } from '../../../domain/document-ids';
import { isFields, objectsIn } from '../document';
import type { Checker } from './checker';

/** Someone may be typing in the draft at that very moment. */
const TRIES = 5;
const ERRORS_SHOWN = 5;
const LONGEST_REASON = 1000;

export interface Round {
  client: SanityClient;
  checker: Pick<Checker, 'errorsIn'>;
  /** When the round began. Its failures share the time, and so one mail. */
  at: string;
}

/** `overtaken` means that it was changed, cancelled or carried out by another instance. */
export type Outcome = { is: 'done' | 'overtaken' } | { is: 'failed'; reason: string };

type Stored = SanityDocument | null | undefined;

interface Versions {
  draft: Stored;
  published: Stored;
}

/** Fails the whole transaction if the document has changed since it was read. */
function unchanged(id: string, revision: string): Mutation {
  return { patch: { id, ifRevisionID: revision, unset: ['_revision_lock_pseudo_field_'] } };
}

function copyAs(_id: string, document: SanityDocument): { _id: string; _type: string } {
  const { _rev, _updatedAt, ...fields } = structuredClone(document);
  return { ...fields, _id };
}

function publishing(id: string, draft: SanityDocument, published: Stored): Mutation[] {
  const next = copyAs(id, { ...draft, _createdAt: (published ?? draft)._createdAt });
  // The Studio keeps a reference to an unpublished document weak, until its holder is published.
  for (const [object] of objectsIn(next)) {
    const wish = object._strengthenOnPublish;
    if (wish && !(isFields(wish) && wish.weak)) delete object._weak;
    delete object._strengthenOnPublish;
  }
  return [
    unchanged(draft._id, draft._rev),
    ...(published
      ? [unchanged(id, published._rev), { createOrReplace: next }]
      : [{ create: next }]),
    { delete: { id: draft._id } },
    ...moveMutations(published, draft),
  ];
}

function unpublishing(published: SanityDocument): Mutation[] {
  return [
    unchanged(published._id, published._rev),
    { createIfNotExists: copyAs(draftIdOf(published._id), published) },
    { delete: { id: published._id } },
    ...leavingMutations(published),
  ];
}

function listed(errors: string[]): string {
  const more = errors.length - ERRORS_SHOWN;
  const shown = errors.slice(0, ERRORS_SHOWN).map((error) => error.replace(/\.?$/, '.'));
  return [...shown, ...(more > 0 ? [`And ${more} more.`] : [])].join(' ');
}

/** The mutations that make the change, or the reason why it must not be made. */
async function plan(
  schedule: Schedule,
  { draft, published }: Versions,
  { checker }: Round,
): Promise<Mutation[] | string> {
  if (!isWaiting(schedule)) return faultIn(schedule) ?? [];
  const obstacle = obstacleTo(schedule, { draft, published });
  if (obstacle) return obstacle;
  if (schedule.action === 'unpublish') return published ? unpublishing(published) : [];
  if (!draft) return [];
  const errors = [...new Set(await checker.errorsIn(draft))];
  if (errors.length > 0) return `The draft had errors. ${listed(errors)}`;
  return publishing(schedule.documentId, draft, published);
}

/** By id, because a query of hosted Sanity can lag behind a write. Nothing if it has changed. */
async function readAfresh(client: SanityClient, schedule: Schedule): Promise<Versions | undefined> {
  const { id, revision, documentId } = schedule;
  const ids = documentId ? [id, draftIdOf(documentId), documentId] : [id];
  const [stored, draft, published] = await client.getDocuments(ids);
  return stored?._rev === revision ? { draft, published } : undefined;
}

/** The dataset's reason for refusing a transaction. Trouble that may pass is thrown. */
async function refusalOf(client: SanityClient, mutations: Mutation[]): Promise<string | undefined> {
  try {
    await client.mutate(mutations, { returnDocuments: false });
    return undefined;
  } catch (error) {
    if (error instanceof ClientError && [400, 404, 409].includes(error.statusCode)) {
      return error.message;
    }
    throw error;
  }
}

/**
 * The change and the end of its schedule are one transaction, which holds only while all that was
 * read is unchanged. So it is made once however many instances try, and what is published is the
 * draft that was checked.
 */
export async function carryOut(schedule: Schedule, round: Round): Promise<Outcome> {
  const { client, at } = round;
  const { id, revision, asked } = schedule;
  let refused: { reason: string; revisions: string } | undefined;

  for (let tried = 0; tried < TRIES; tried++) {
    const versions = await readAfresh(client, schedule);
    if (!versions) return { is: 'overtaken' };
    const revisions = `${versions.draft?._rev} ${versions.published?._rev}`;
    // With nothing changed, it was no race: another document refers to this one, for instance.
    const planned =
      refused?.revisions === revisions ? refused.reason : await plan(schedule, versions, round);

    if (typeof planned === 'string') {
      const reason = planned.slice(0, LONGEST_REASON);
      const patch = { id, ifRevisionID: revision, set: { failure: { reason, at, asked } } };
      if (!(await refusalOf(client, [{ patch }]))) return { is: 'failed', reason };
    } else {
      const ending = [unchanged(id, revision), { delete: { id } }];
      const reason = await refusalOf(client, [...ending, ...planned]);
      if (!reason) return { is: 'done' };
      refused = { reason, revisions };
    }
  }
  throw new Error(`${schedule.documentId ?? id} kept changing while it was being checked.`);
}

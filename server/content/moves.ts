import type { SanityClient } from '@sanity/client';
import { addressOf } from '../../domain/addresses/addresses';
import {
  leavingMutations,
  movedId,
  moveMutations,
  type MoveMutation,
} from '../../domain/addresses/redirects';
import { draftIdOf } from '../../domain/document-ids';
import type { PublishedChange } from '../dataset';
import type { Log } from '../platform/log';
import type { Connection } from './connect';

/** The one other document that decides what becomes of a page that has appeared or gone. */
function decidedBy({ before, after }: PublishedChange): string[] {
  if (before) return after ? [] : [draftIdOf(before._id)];
  const address = addressOf(after);
  return address ? [movedId(address)] : [];
}

async function recordMoves(client: SanityClient, changes: PublishedChange[]): Promise<void> {
  const ids = changes.flatMap(decidedBy);
  const found = await client.fetch<{ _id: string; leadsTo: unknown }[]>(
    '*[_id in $ids]{_id, "leadsTo": document._ref}',
    { ids },
    { perspective: 'raw' },
  );
  const stored = new Map(found.map(({ _id, leadsTo }) => [_id, leadsTo]));

  const mutations = changes.flatMap((change): MoveMutation[] => {
    const { before, after } = change;
    const [other = ''] = decidedBy(change);
    // With no draft left, it was deleted and not unpublished.
    if (!after) return stored.has(other) ? leavingMutations(before) : [];
    // A page that is new to its address leaves alone any redirect that was imported with it.
    return before || stored.get(other) === after._id ? moveMutations(before, after) : [];
  });
  if (mutations.length > 0) await client.mutate(mutations);
}

/**
 * Leaves a redirect whenever a document leaves its address in the embedded dataset, by a script or
 * an import too. The Studio and schedules write the same one, which is all that hosted Sanity gets.
 * The function that this returns waits for the writes, so that the very next request finds them.
 */
export function keepOldAddresses(
  { client, embedded }: Connection,
  log: Log,
): () => Promise<unknown> {
  let written: Promise<unknown> = Promise.resolve();
  embedded?.onPublishedChange((changes) => {
    const moves = changes.filter(({ before, after }) => addressOf(before) !== addressOf(after));
    if (moves.length === 0) return;
    written = written
      .then(() => recordMoves(client, moves))
      .catch((err: unknown) => log.error({ err }, 'A redirect from an old address was not saved'));
  });
  return () => written;
}

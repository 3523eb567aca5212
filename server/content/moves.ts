import { moveMutations } from '../../domain/addresses/redirects';
import type { Log } from '../platform/log';
import type { Connection } from './connect';

/**
 * Leaves a redirect whenever a published address changes in the embedded dataset, by a script or
 * an import too. The Studio's Publish writes the same one, which is all that hosted Sanity gets.
 * The function that this returns waits for the writes, so that the very next request finds them.
 */
export function keepOldAddresses(
  { client, embedded }: Connection,
  log: Log,
): () => Promise<unknown> {
  let written: Promise<unknown> = Promise.resolve();
  embedded?.onPublishedChange((changes) => {
    const mutations = changes.flatMap(({ before, after }) =>
      before ? moveMutations(before, after) : [],
    );
    if (mutations.length === 0) return;
    written = written
      .then(() => client.mutate(mutations))
      .catch((err: unknown) => log.error({ err }, 'A redirect from an old address was not saved'));
  });
  return () => written;
}

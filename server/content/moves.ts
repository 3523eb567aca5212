import { moveMutations } from '../../schemas/rules/redirects';
import { TOKEN_USER } from '../dataset/access';
import type { Log } from '../log';
import type { Connection } from './connect';

/**
 * Leaves a redirect when a script or an import changes a published address in the embedded
 * dataset, as the Studio's Publish does for staff. The function that it returns waits for those
 * writes, so that the very next request finds them.
 */
export function keepOldAddresses(
  { client, embedded }: Connection,
  log: Log,
): () => Promise<unknown> {
  let written: Promise<unknown> = Promise.resolve();
  embedded?.onPublishedChange((changes, authorId) => {
    if (authorId !== TOKEN_USER.id) return;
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

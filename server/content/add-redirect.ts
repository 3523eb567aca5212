import { ClientError } from '@sanity/client';
import { redirectId } from '../../domain/addresses/redirects';
import type { Log } from '../platform/log';
import type { Connection } from './connect';
import type { OpenContent } from './source';

/** A document is followed wherever it moves. The checker and its like have only a path. */
export type Destination = { id: string } | { href: string };

/** An `unconfirmed` write may have been made all the same. */
export type Written = 'written' | 'forbidden' | 'unconfirmed';

/** Publishes a redirect. Doing so twice leaves one. */
export async function addRedirect(
  { connection, content, log }: { connection: Connection; content: OpenContent; log: Log },
  from: string,
  to: Destination,
): Promise<Written> {
  const end: object =
    'id' in to ? { document: { _type: 'reference', _ref: to.id, _weak: true } } : to;
  try {
    await connection.client.createOrReplace({
      _id: redirectId(from),
      _type: 'redirect',
      from,
      ...end,
    });
    return 'written';
  } catch (err) {
    log.warn({ err }, 'The dataset did not confirm a new redirect');
    const isForbidden = err instanceof ClientError && [401, 403].includes(err.statusCode);
    return isForbidden ? 'forbidden' : 'unconfirmed';
  } finally {
    if (!connection.embedded) content.refresh();
  }
}

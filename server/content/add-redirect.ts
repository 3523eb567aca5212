import { ClientError } from '@sanity/client';
import type { Redirect } from '../../domain/addresses/address-book';
import { redirectDocument } from '../../domain/addresses/redirect-plan';
import type { Log } from '../platform/log';
import type { Connection } from './connect';
import type { OpenContent } from './source';

/** An `unconfirmed` write may have been made all the same. */
export type Written = 'written' | 'forbidden' | 'unconfirmed';

/** Publishes a redirect. Doing so twice leaves one. */
export async function addRedirect(
  { connection, content, log }: { connection: Connection; content: OpenContent; log: Log },
  redirect: Redirect,
): Promise<Written> {
  try {
    await connection.client.createOrReplace(redirectDocument(redirect));
    return 'written';
  } catch (err) {
    log.warn({ err }, 'The dataset did not confirm a new redirect');
    const isForbidden = err instanceof ClientError && [401, 403].includes(err.statusCode);
    return isForbidden ? 'forbidden' : 'unconfirmed';
  } finally {
    if (!connection.embedded) content.refresh();
  }
}

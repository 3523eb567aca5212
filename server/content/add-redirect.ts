import { ClientError } from '@sanity/client';
import type { Redirect } from '../../domain/addresses/address-book';
import { redirectDocument } from '../../domain/addresses/redirect-plan';
import { draftIdOf } from '../../domain/document-ids';
import type { Log } from '../platform/log';
import type { Connection } from './connect';
import type { OpenContent } from './source';

/** An `unconfirmed` write may have been made all the same. */
export type Written = 'written' | 'forbidden' | 'unconfirmed';

/** Publishes a redirect, in place of any draft that was begun for it. Doing so twice leaves one. */
export async function addRedirect(
  { connection, content, log }: { connection: Connection; content: OpenContent; log: Log },
  redirect: Redirect,
): Promise<Written> {
  try {
    await connection.client
      .transaction()
      .createOrReplace(redirectDocument(redirect))
      .delete(draftIdOf(redirect._id))
      .commit();
    return 'written';
  } catch (err) {
    log.warn({ err }, 'The dataset did not confirm a new redirect');
    const isForbidden = err instanceof ClientError && [401, 403].includes(err.statusCode);
    return isForbidden ? 'forbidden' : 'unconfirmed';
  } finally {
    if (!connection.embedded) content.refresh();
  }
}

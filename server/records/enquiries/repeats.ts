import { createHash } from 'node:crypto';
import type { EnquiryRow, Store } from './tables';
import { MINUTE, stamp } from '../../../domain/time/clock';

const REPEAT_WINDOW = 10 * MINUTE;

const COMPARED = [
  'kind',
  'name',
  'email',
  'city',
  'number',
  'subject',
  'message',
  'service',
  'checker_result',
] as const;

/**
 * Says whether the same thing arrived in the last ten minutes, and remembers it if not. Of two
 * that arrive together, the primary key lets one through, on any instance.
 */
export async function isRepeat(
  store: Store,
  enquiry: Pick<EnquiryRow, 'id' | (typeof COMPARED)[number]>,
  attachment: Uint8Array = new Uint8Array(),
): Promise<boolean> {
  const now = Date.now();
  const fingerprint = createHash('sha256')
    .update(JSON.stringify(COMPARED.map((field) => enquiry[field].trim())))
    .update(attachment)
    .digest('base64url');
  const memory = { enquiry_id: enquiry.id, expires_at: stamp(now + REPEAT_WINDOW) };
  const remembered = await store
    .insertInto('enquiry_fingerprint')
    .values({ fingerprint, ...memory })
    .onConflict((conflict) =>
      conflict
        .column('fingerprint')
        .doUpdateSet(memory)
        .where('enquiry_fingerprint.expires_at', '<=', stamp(now)),
    )
    .returning('fingerprint')
    .executeTakeFirst();
  return !remembered;
}

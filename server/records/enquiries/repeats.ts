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
  'form',
  'answers',
] as const;

/**
 * The reference of the same thing, if it arrived in the last ten minutes. If not, it remembers
 * this one. Of two that arrive together, the primary key lets one through, on any instance.
 */
export async function findRepeated(
  store: Store,
  enquiry: Pick<EnquiryRow, 'id' | (typeof COMPARED)[number]>,
  alsoCompared: Uint8Array[] = [],
): Promise<string | undefined> {
  const now = Date.now();
  const hash = createHash('sha256');
  hash.update(JSON.stringify(COMPARED.map((field) => enquiry[field].trim())));
  for (const bytes of alsoCompared) hash.update(bytes);
  const fingerprint = hash.digest('base64url');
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
  if (remembered) return undefined;
  const first = await store
    .selectFrom('enquiry_fingerprint')
    .innerJoin('enquiry', 'enquiry.id', 'enquiry_id')
    .select('reference')
    .where('fingerprint', '=', fingerprint)
    .executeTakeFirst();
  return first?.reference;
}

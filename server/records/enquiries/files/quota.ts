import { sql } from 'kysely';
import { freeBytes } from '../../../platform/storage/disk';
import { isPostgres } from '../../../platform/storage/migrate';
import type { Store } from '../tables';

export const MEGABYTE = 1024 * 1024;

/** What CVs leave free on the disk whatever their quota: room for some 25,000 enquiries. */
const KEPT_FREE = 100 * MEGABYTE;

/** Any constant: it only has to be the same in every instance. */
const QUOTA_LOCK = 0x65726376;

export interface CvSpace {
  quotaBytes: number;
  /** The folder of the database, when that is on this machine. */
  folder?: string;
}

/** How many more bytes of CVs and other files may be stored. */
export async function roomForCvs(store: Store, { quotaBytes, folder }: CvSpace): Promise<number> {
  let used = 0;
  for (const table of ['enquiry_cv', 'enquiry_file'] as const) {
    const sizes = store.selectFrom(table).select(({ fn }) => fn.sum('size').as('total'));
    used += Number((await sizes.executeTakeFirstOrThrow()).total);
  }
  const onDisk = folder ? (await freeBytes(folder)) - KEPT_FREE : Infinity;
  return Math.max(0, Math.min(quotaBytes - used, onDisk));
}

/** Call it in the transaction that stores the CV: the answer holds until that ends. */
export async function hasRoomFor(db: Store, size: number, space: CvSpace): Promise<boolean> {
  if (isPostgres(db)) await sql`select pg_advisory_xact_lock(${QUOTA_LOCK})`.execute(db);
  return size <= (await roomForCvs(db, space));
}

import type { SelectQueryBuilder } from 'kysely';
import type { Store, Tables } from './tables';

export type EnquiryQuery = SelectQueryBuilder<Tables, 'enquiry', object>;

/** Staff see "99+" past this. An exact count would read every row that it counts. */
const COUNT_LIMIT = 100;

export async function countUpToLimit(store: Store, query: EnquiryQuery): Promise<number> {
  const { count } = await store
    .selectFrom(query.select('id').limit(COUNT_LIMIT).as('counted'))
    .select(({ fn }) => fn.countAll().as('count'))
    .executeTakeFirstOrThrow();
  return Number(count);
}

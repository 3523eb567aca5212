/** What the dataset fills in, and the keys that `withKeys` adds. */
type Generated = '_createdAt' | '_updatedAt' | '_rev' | '_key' | 'asset';

/** A generated schema type as the seed writes it. */
export type Seed<T> = T extends readonly (infer Entry)[]
  ? Seed<Entry>[]
  : T extends object
    ? { [Field in keyof T as Exclude<Field, Generated>]: Seed<T[Field]> }
    : T;

export interface SeedDocument {
  _id: string;
  _type: string;
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/** Keys each list entry by its place, so that the seed comes out the same on every run. */
export function withKeys<T>(value: T): T {
  if (Array.isArray(value)) {
    return value.map((entry: unknown, place) =>
      isObject(entry) ? { _key: `seed${place}`, ...withKeys(entry) } : entry,
    ) as T;
  }
  if (!isObject(value)) return value;
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return Object.fromEntries(fields.map(([name, field]) => [name, withKeys(field)])) as T;
}

/** The middle of LexoRank's range, which leaves room for staff to put new entries first. */
const FIRST_RANK = parseInt('i00000', 36);
const RANK_STEP = 16;

/** Gives documents the ranks that the Studio's drag-to-order lists would, in the order given. */
export function inOrder<T extends SeedDocument>(documents: T[]): (T & { orderRank: string })[] {
  return documents.map((document, place) => ({
    ...document,
    orderRank: `0|${(FIRST_RANK + place * RANK_STEP).toString(36)}:`,
  }));
}

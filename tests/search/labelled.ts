import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';

/** A model-labelled query. */
export interface Labelled {
  in: 'search' | 'finder';
  typed: string;
  /** Any one is right: a path, a sector's id for its trade, a state's code, or `nothing`. */
  right: string[];
}

const rows: (Omit<Labelled, 'right'> & { right: string })[] = parse(
  readFileSync(new URL('queries.csv', import.meta.url)),
  { columns: true },
);
const all = rows.map((row) => ({ ...row, right: row.right.split(' ') }));

/** Every third is held out. Never change a name, a synonym or a weight for the sake of one of those. */
export const HELD_OUT: Labelled[] = all.filter((_, at) => at % 3 === 2);
export const TUNING: Labelled[] = all.filter((_, at) => at % 3 !== 2);

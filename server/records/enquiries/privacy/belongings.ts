/** All that is stored about an enquiry, in whichever tables are declared to hold it. */
import type { Kysely } from 'kysely';
import { MAIL_PART } from '../../../mail/table';
import { ENQUIRIES_PART, type Store } from '../tables';

type Row = Record<string, unknown>;
const anyTables = (db: Store) => db as unknown as Kysely<Record<string, Row>>;

const PERSONAL = Object.entries({ ...ENQUIRIES_PART.tables, ...MAIL_PART.tables }).flatMap(
  ([table, { by, holdsFiles }]) => (by ? [{ table, by, holdsFiles }] : []),
);

export async function eraseEnquiries(db: Store, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  for (const { table, by } of PERSONAL) {
    await anyTables(db).deleteFrom(table).where(by, 'in', ids).execute();
  }
}

export interface Belongings {
  /** By table, with every column but a file's bytes. */
  rows: Record<string, Row[]>;
  files: { name: string; bytes: Uint8Array }[];
}

export async function readBelongings(db: Store, id: string): Promise<Belongings> {
  const found: Belongings = { rows: {}, files: [] };
  for (const { table, by, holdsFiles } of PERSONAL) {
    const rows = await anyTables(db).selectFrom(table).selectAll().where(by, '=', id).execute();
    if (rows.length > 0) found.rows[table] = rows.map(({ bytes: _, ...row }) => row);
    for (const [index, row] of (holdsFiles ? rows : []).entries()) {
      // Phones give every photograph the same name.
      const name = `${rows.length > 1 ? `${index + 1} ` : ''}${String(row.file_name)}`;
      found.files.push({ name, bytes: new Uint8Array(row.bytes as ArrayBuffer) });
    }
  }
  return found;
}

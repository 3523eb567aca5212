import type { Selectable } from 'kysely';
import { applyPatch, type RawPatch } from 'mendoza';
import type { DatasetDocument } from '../documents';
import type { Tables } from '../store/database';
import type { Store } from '../store/store';

/** One change to one document, with the states on either side of it. */
export interface Revision extends Selectable<Tables['history']> {
  before: DatasetDocument | null;
  after: DatasetDocument | null;
}

/**
 * Rebuilds a document's past, newest first, by undoing one change after another as far back as
 * `fromPosition`. Call it inside `store.exclusively`, so that the rows and the document agree.
 */
export async function revisionsOf(store: Store, id: string, fromPosition = 0): Promise<Revision[]> {
  const rows = await store.db
    .selectFrom('history')
    .selectAll()
    .where('document_id', '=', id)
    .where('position', '>=', fromPosition)
    .orderBy('position', 'desc')
    .execute();

  let state = store.views.raw.get(id) ?? null;
  return rows.map((row) => {
    const after = state;
    state = applyPatch(after, JSON.parse(row.revert) as RawPatch) as DatasetDocument | null;
    return { ...row, before: state, after };
  });
}

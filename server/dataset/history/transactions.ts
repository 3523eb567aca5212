import { delta, wholeValue, withoutRevision, type Patch } from '../store/delta';
import type { Revision } from './revisions';

export interface LoggedTransaction {
  id: string;
  timestamp: string;
  author: string;
  documentIDs: string[];
  mutations: never[];
  effects: Record<string, { apply: Patch; revert: Patch }>;
}

/**
 * The Studio drops the first entry of a log, and applies the rest to a document that may be the
 * draft's published twin. So a document's first two effects carry it whole, and need no base.
 */
const WHOLE_EFFECTS = 2;

/** Groups revisions, already in the order asked for, into at most `limit` transactions. */
export function asTransactions(revisions: Revision[], limit: number): LoggedTransaction[] {
  const transactions = new Map<string, LoggedTransaction>();
  const effectsSent = new Map<string, number>();

  for (const { transaction_id: id, document_id, timestamp, author, ...revision } of revisions) {
    if (!transactions.has(id) && transactions.size === limit) break;
    const transaction = transactions.get(id) ?? {
      ...{ id, timestamp, author },
      documentIDs: [],
      mutations: [],
      effects: {},
    };
    transactions.set(id, transaction);

    const sent = effectsSent.get(document_id) ?? 0;
    effectsSent.set(document_id, sent + 1);
    const [before, after] = [withoutRevision(revision.before), withoutRevision(revision.after)];
    transaction.documentIDs.push(document_id);
    transaction.effects[document_id] =
      sent < WHOLE_EFFECTS
        ? { apply: wholeValue(after), revert: wholeValue(before) }
        : { apply: delta(before, after), revert: delta(after, before) };
  }
  return [...transactions.values()];
}

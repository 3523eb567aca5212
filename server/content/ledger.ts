import type { SanityClient, Transaction } from '@sanity/client';

/** The dot keeps it from visitors. It travels with an export, so deletions survive a move. */
export const LEDGER_ID = 'seed.ledger';

/** Every id that the seed has ever given this dataset, whether or not staff have kept it. */
export interface Ledger {
  _rev?: string;
  seeded?: unknown;
}

export function readLedger(client: SanityClient): Promise<Ledger | undefined> {
  return client.getDocument<Ledger>(LEDGER_ID);
}

export function seededIds(ledger: Ledger | undefined): string[] {
  return Array.isArray(ledger?.seeded) ? ledger.seeded.filter((id) => typeof id === 'string') : [];
}

/** Adds ids to the ledger. The transaction fails if someone else has written it since it was read. */
export function recordSeeded(
  transaction: Transaction,
  ledger: Ledger | undefined,
  ids: string[],
): Transaction {
  const seeded = [...new Set([...seededIds(ledger), ...ids])];
  return ledger
    ? transaction.patch(LEDGER_ID, { set: { seeded }, ifRevisionID: ledger._rev })
    : transaction.create({ _id: LEDGER_ID, _type: 'seed.ledger', seeded });
}

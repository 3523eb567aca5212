import type { SanityClient, Transaction } from '@sanity/client';
import { isFields } from './document';
import { packed, unpacked, type Fingerprint } from './fingerprints';

/** The dot keeps it from visitors. It travels with an export, so deletions survive a move. */
export const LEDGER_ID = 'seed.ledger';

/** The type, and the start of the id, of the like record of each old site that was imported. */
export const IMPORT_LEDGER = 'import.ledger';

/** What the seed has given this dataset. It may come from an imported file, so nothing is assumed. */
export interface Ledger {
  _rev?: string;
  /** Every id, whether or not staff have kept it. */
  seeded?: unknown;
  /** The seed's version of each, as last given or turned down. The first release kept none. */
  versions?: unknown;
}

/** By id. `undefined` is a document whose version is not known. */
export type Versions = Map<string, Fingerprint | undefined>;

export function readLedger(client: SanityClient): Promise<Ledger | undefined> {
  return client.getDocument<Ledger>(LEDGER_ID);
}

const listed = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export function seededVersions(ledger: Ledger | undefined): Versions {
  const versions: Versions = new Map();
  for (const id of listed(ledger?.seeded)) if (typeof id === 'string') versions.set(id, undefined);
  for (const { _key, fields } of listed(ledger?.versions).filter(isFields)) {
    if (typeof _key === 'string' && typeof fields === 'string' && versions.has(_key)) {
      versions.set(_key, unpacked(fields));
    }
  }
  return versions;
}

/** Adds to the ledger. The transaction fails if someone else has written it since it was read. */
export function recordSeeded(
  transaction: Transaction,
  ledger: Ledger | undefined,
  given: Versions,
): Transaction {
  const all = new Map([...seededVersions(ledger), ...given]);
  const set = {
    seeded: [...all.keys()],
    versions: [...all].flatMap(([_key, known]) => (known ? { _key, fields: packed(known) } : [])),
  };
  return ledger
    ? transaction.patch(LEDGER_ID, { set, ifRevisionID: ledger._rev })
    : transaction.create({ _id: LEDGER_ID, _type: 'seed.ledger', ...set });
}

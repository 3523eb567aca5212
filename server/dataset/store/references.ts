import { isRecord } from '../documents';
import type { Index } from './view';

type Reference = Record<string, unknown> & { _ref: string };

function referencesIn(value: unknown, found: Reference[] = []): Reference[] {
  if (typeof value !== 'object' || value === null) return found;
  if (isRecord(value) && typeof value._ref === 'string') found.push(value as Reference);
  for (const child of Object.values(value)) referencesIn(child, found);
  return found;
}

/** Finds the documents that refer to an id in any way. */
export const BY_REFERENCE: Index = {
  name: 'references()',
  keysOf: (document) => referencesIn(document).map(({ _ref }) => _ref),
};

/** Finds the documents that need an id to exist. */
export const BY_STRONG_REFERENCE: Index = {
  name: 'strong references()',
  keysOf: (document) =>
    referencesIn(document)
      .filter((reference) => reference._weak !== true && !('_dataset' in reference))
      .map(({ _ref }) => _ref),
};

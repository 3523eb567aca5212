// What a practitioner vouches for. Stored sign-offs hold its fingerprint, so to change how that is
// made, or to count a field that sites already use, lapses every one of them.

import { hashOf } from '../../hash';

const SOURCE = ['source', 'unconfirmed'];

/** The types that are signed off, each with the fields that state the law. */
export const SUBSTANCE = {
  obligation: [
    ...['summary', 'law', 'authority', 'form', 'papers', 'isClearance', 'cases', 'caution'],
    ...['states', 'replaces', 'onlyUnderCgwa'],
    ...['dueDates', 'timing', 'ifOperating', 'onceOperating', 'inForceFrom'],
    ...SOURCE,
  ],
  trade: ['variants', ...SOURCE],
  board: [
    ...['title', 'shortName', 'state', 'href', 'portal', 'categoryList'],
    ...['groundwaterBy', 'groundwaterAuthority', 'differences'],
    ...SOURCE,
  ],
};

export type SignedType = keyof typeof SUBSTANCE;

export const isSignedType = (type: unknown): type is SignedType =>
  typeof type === 'string' && Object.hasOwn(SUBSTANCE, type);

/** The parts of those fields that can change under a sign-off. */
const INCIDENTAL = ['dueDates.extension', 'variants.names', 'source.label'];
/** Of Sanity's own fields only these say anything: a condition's type names its question. */
const TELLING = /\._ref$|^cases\.conditions\._type$/;

function counts(path: string): boolean {
  return path.includes('._') ? TELLING.test(path) : !INCIDENTAL.includes(path);
}

/** One spelling for all that mean the same. Order says nothing, and empty or off is as good as absent. */
function spelt(value: unknown, path: string): string {
  if (value === undefined || value === null || value === false) return '';
  if (typeof value === 'string') {
    const words = value.replace(/\s+/g, ' ').trim();
    return words && JSON.stringify(words);
  }
  if (typeof value !== 'object') return JSON.stringify(value);
  const parts = Array.isArray(value)
    ? value.map((entry) => spelt(entry, path))
    : Object.entries(value).map(([name, inner]) => speltField(name, inner, `${path}.${name}`));
  const said = parts.filter(Boolean).sort().join();
  return said && `(${said})`;
}

function speltField(name: string, value: unknown, path: string): string {
  const said = counts(path) ? spelt(value, path) : '';
  return said && `${name}:${said}`;
}

function speltSubstance(document: object): Map<string, string> {
  const fields = document as Record<string, unknown>;
  const names = isSignedType(fields._type) ? SUBSTANCE[fields._type] : [];
  return new Map(names.map((name) => [name, speltField(name, fields[name], name)]));
}

/** The fields of substance in which two versions of a document differ. */
export function changedSubstance(one: object, other: object): string[] {
  const before = speltSubstance(one);
  return [...speltSubstance(other)].flatMap(([name, said]) =>
    before.get(name) === said ? [] : name,
  );
}

export function fingerprintOf(document: object): string {
  return hashOf([...speltSubstance(document).values()].filter(Boolean).sort().join());
}

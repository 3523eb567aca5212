import type { ObjectSchemaType, SchemaType } from '@sanity/types';
import { sentencesIn } from '../../../schemas/checklist/finding';
import { isFields, type Fields } from '../document';
import { substanceOf, type AssetHashes } from '../fingerprints';

/** One place where a stored document and the seed's disagree. A side that has nothing there is absent. */
export interface Difference {
  /** The Studio's labels, from the outside in. */
  place: string[];
  yours?: string;
  newer?: string;
}

type Type = SchemaType | undefined;

const fieldsIn = (type: Type) => (type as ObjectSchemaType | undefined)?.fields ?? [];
const typeOfField = (type: Type, name: string): Type =>
  fieldsIn(type).find((field) => field.name === name)?.type;
const labelOf = (type: Type, name: string): string => typeOfField(type, name)?.title ?? name;

/** The Studio's labels for a field's path. */
export function placeOf(type: Type, path: string): string[] {
  const [name = '', ...rest] = path.split('.');
  const inner = rest.length > 0 ? placeOf(typeOfField(type, name), rest.join('.')) : [];
  return [labelOf(type, name), ...inner];
}

const kindOf = (entry: unknown): unknown => (isFields(entry) ? entry._type : undefined);
const namesIn = (fields: Fields): string[] =>
  Object.keys(fields).filter((name) => !name.startsWith('_') && name !== 'asset');

function typeOfEntry(list: Type, entry: unknown): Type {
  const members = list?.jsonType === 'array' ? list.of : [];
  const type = members.find(({ name }) => name === kindOf(entry)) ?? members[0];
  // A list of ticked choices names them on the list, not on its entries.
  return type && !isFields(entry) ? { ...type, options: list?.options as object } : type;
}

function choiceTitle(value: unknown, type: Type): string | undefined {
  const { list } = (type?.options ?? {}) as { list?: unknown[] };
  const choice = list?.filter(isFields).find((one) => one.value === value);
  return typeof choice?.title === 'string' ? choice.title : undefined;
}

/** A paragraph's words, with each link's address after its text. */
function paragraph({ children, markDefs }: Fields): string {
  const links = (Array.isArray(markDefs) ? markDefs : []).filter(isFields);
  return (Array.isArray(children) ? children : [])
    .filter(isFields)
    .map(({ text, marks }) => {
      const link = links.find(({ _key }) => Array.isArray(marks) && marks.includes(_key));
      return `${inWords(text) ?? ''}${typeof link?.href === 'string' ? ` (${link.href})` : ''}`;
    })
    .join('');
}

/** What is read as one value, and not field by field. */
function asOne(fields: Fields): string | undefined {
  if (fields._type === 'block') return paragraph(fields);
  if (typeof fields._ref === 'string') return `a link to ${fields._ref}`;
  return typeof fields.current === 'string' ? fields.current : undefined;
}

function inWords(value: unknown, type?: Type): string | undefined {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'string' || typeof value === 'number') {
    return choiceTitle(value, type) ?? String(value);
  }
  if (Array.isArray(value)) {
    const entries = value.map((entry) => inWords(entry, typeOfEntry(type, entry)));
    return entries.join(value.some(isFields) ? ' / ' : ', ') || undefined;
  }
  if (!isFields(value)) return undefined;
  const parts = namesIn(value).flatMap((name) => {
    const words = inWords(value[name], typeOfField(type, name));
    return words ? `${labelOf(type, name)}: ${words}` : [];
  });
  return (
    asOne(value) ?? `${type?.title ?? 'Entry'}${parts.length > 0 ? ` (${parts.join('; ')})` : ''}`
  );
}

/** Leaves out the sentences with which both begin and end, so that the change stands out. */
function shortened(yours: string, newer: string): [string, string] {
  const [a, b] = [sentencesIn(yours), sentencesIn(newer)];
  const most = Math.min(a.length, b.length) - 1;
  let [start, end] = [0, 0];
  while (start < most && a[start] === b[start]) start++;
  while (start + end < most && a.at(-1 - end) === b.at(-1 - end)) end++;
  const cut = (sentences: string[]): string =>
    `${start ? '… ' : ''}${sentences.slice(start, sentences.length - end).join(' ')}${end ? ' …' : ''}`;
  return [cut(a), cut(b)];
}

export function valueAt(document: Fields, path: string): unknown {
  const inner = (value: unknown, name: string) => (isFields(value) ? value[name] : undefined);
  return path.split('.').reduce(inner, document);
}

/** How two versions of a document differ at a field's path, in the Studio's own words. */
export function differencesIn(
  path: string,
  [stored, seeded]: [Fields, Fields],
  documentType: Type,
  assets: AssetHashes,
): Difference[] {
  const substance = (value: unknown): string => substanceOf(value, assets);
  const fileOf = ({ asset, _sanityAsset }: Fields): string => substance({ asset, _sanityAsset });

  function inField(name: string, yours: Fields, newer: Fields, type: Type, place: string[]) {
    const inner = [...place, labelOf(type, name)];
    return compare(yours[name], newer[name], typeOfField(type, name), inner);
  }

  function inLists(yours: unknown[], newer: unknown[], type: Type, place: string[]): Difference[] {
    // A paragraph's links are tied to it by keys, which shift with the text above it.
    const gist = (entry: unknown) =>
      kindOf(entry) === 'block' ? inWords(entry) : substance(entry);
    const only = (list: unknown[], other: unknown[]) => {
      const shared = new Set(other.map(gist));
      return [...list.entries()].filter(([, entry]) => !shared.has(gist(entry)));
    };
    const gone = only(yours, newer);
    const at = (index: number) => [...place, `no. ${index + 1}`];
    const come = only(newer, yours);
    const said = (entry: unknown) => inWords(entry, typeOfEntry(type, entry));
    const claim = (fits: (old: [number, unknown]) => boolean) => {
      const found = gone.findIndex(fits);
      return found < 0 ? undefined : gone.splice(found, 1)[0];
    };
    const twins = come.map(([, entry]) => claim(([, old]) => kindOf(old) === kindOf(entry)));
    const changed = come.flatMap(([index, entry], turn) => {
      const twin = twins[turn];
      if (twin) return compare(twin[1], entry, typeOfEntry(type, entry), at(twin[0]));
      // It may take the place of one of another kind.
      const ousted = claim(([oldIndex]) => oldIndex === index);
      return { place: at(index), yours: said(ousted?.[1]), newer: said(entry) };
    });
    return [...changed, ...gone.map(([index, old]) => ({ place: at(index), yours: said(old) }))];
  }

  function inside(yours: unknown, newer: unknown, type: Type, place: string[]): Difference[] {
    if (Array.isArray(yours) && Array.isArray(newer) && newer.some(isFields)) {
      return inLists(yours, newer, type, place);
    }
    if (isFields(yours) && isFields(newer) && asOne(newer) === undefined) {
      const names = namesIn({ ...yours, ...newer });
      return [
        ...(fileOf(yours) === fileOf(newer)
          ? []
          : [{ place, yours: 'one file', newer: 'another' }]),
        ...names.flatMap((name) => inField(name, yours, newer, type, place)),
      ];
    }
    const [a, b] = [inWords(yours, type), inWords(newer, type)];
    if (a === b) return [];
    const [shortA, shortB] = a && b ? shortened(a, b) : [a, b];
    return [{ place, yours: shortA, newer: shortB }];
  }

  function compare(yours: unknown, newer: unknown, type: Type, place: string[]): Difference[] {
    if (substance(yours) === substance(newer)) return [];
    const found = inside(yours, newer, type, place);
    return found.length > 0 ? found : [{ place }];
  }

  const names = path.split('.');
  const type = names.reduce(typeOfField, documentType);
  return compare(valueAt(stored, path), valueAt(seeded, path), type, placeOf(documentType, path));
}

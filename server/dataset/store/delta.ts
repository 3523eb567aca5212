import { isDeepStrictEqual } from 'node:util';
import { isRecord, type DatasetDocument } from '../documents';

// Mendoza is the patch format of Sanity's history. Its npm package applies patches but cannot
// make them. These are the opcodes that we write.
const VALUE = 0;
const EDIT_FIELD = 10;
const REBUILD_FIELD = 11;
const EDIT_ELEMENT = 12;
const REBUILD_ELEMENT = 13;
const END_FIELD = 15;
const END_ELEMENT = 16;
const SET_FIELD = 17;
const DELETE_FIELD = 19;
const APPEND_VALUE = 20;
const APPEND_SLICE = 21;
const APPEND_TEXT = 22;
const APPEND_TEXT_SLICE = 23;

/** Text shorter than this costs less to repeat than to splice. */
const SHORT_TEXT = 32;
const LONE_SURROGATE = /\p{Surrogate}/u;

export type Patch = unknown[];
type Fields = Record<string, unknown>;

/** A patch that gives `value` whatever it is applied to. */
export const wholeValue = (value: Fields | null): Patch => [VALUE, value];

/** A patch that turns `from` into `to`, of about the size of what differs. */
export function delta(from: Fields | null, to: Fields | null): Patch {
  return from && to ? objectSteps(from, to) : wholeValue(to);
}

/** The Studio keeps `_rev` out of the documents that it patches. */
export function withoutRevision(document: DatasetDocument | null): Fields | null {
  if (!document) return null;
  const { _rev, ...fields } = document;
  return fields;
}

function objectSteps(from: Fields, to: Fields): Patch {
  const positions = new Map(
    Object.keys(from)
      .sort()
      .map((key, position) => [key, position]),
  );
  const removals = [...positions].flatMap(([key, position]) =>
    Object.hasOwn(to, key) ? [] : [DELETE_FIELD, position],
  );
  const edits = Object.entries(to).flatMap(([key, value]): Patch => {
    const position = positions.get(key);
    if (position === undefined) return [SET_FIELD, value, key];
    if (isDeepStrictEqual(from[key], value)) return [];
    const steps = innerSteps(from[key], value);
    if (!steps) return [SET_FIELD, value, key];
    return [isRecord(value) ? EDIT_FIELD : REBUILD_FIELD, position, ...steps, END_FIELD];
  });
  return [...removals, ...edits];
}

/** Steps that reuse parts of `from`, or nothing when the new value is best written out. */
function innerSteps(from: unknown, to: unknown): Patch | undefined {
  if (isRecord(from) && isRecord(to)) return objectSteps(from, to);
  if (Array.isArray(from) && Array.isArray(to) && to.length > 0) return arraySteps(from, to);
  if (typeof from === 'string' && typeof to === 'string') return textSteps(from, to);
  return undefined;
}

function arraySteps(from: unknown[], to: unknown[]): Patch {
  const identify = (item: unknown): unknown => (isRecord(item) ? item._key : item);
  const positions = new Map(from.map((item, position) => [identify(item), position]));
  positions.delete(undefined);

  const steps: Patch[] = [];
  to.forEach((item, index) => {
    const position = positions.get(identify(item)) ?? index;
    const last = steps.at(-1);
    if (!isDeepStrictEqual(from[position], item)) {
      const inner = innerSteps(from[position], item);
      const start = isRecord(item) ? EDIT_ELEMENT : REBUILD_ELEMENT;
      steps.push(inner ? [start, position, ...inner, END_ELEMENT] : [APPEND_VALUE, item]);
    } else if (last?.[0] === APPEND_SLICE && last[2] === position) last[2] = position + 1;
    else steps.push([APPEND_SLICE, position, position + 1]);
  });
  return steps.flat();
}

/** Keeps the start and the end that both texts share. Slices count UTF-8 bytes. */
function textSteps(from: string, to: string): Patch | undefined {
  if (to.length < SHORT_TEXT || LONE_SURROGATE.test(from) || LONE_SURROGATE.test(to))
    return undefined;
  const shortest = Math.min(from.length, to.length);
  let start = 0;
  while (start < shortest && from[start] === to[start]) start++;
  let end = 0;
  while (end < shortest - start && from.at(-1 - end) === to.at(-1 - end)) end++;
  // Two emoji can share half of their surrogate pair, and a slice cannot split one.
  if (LONE_SURROGATE.test(from.slice(0, start))) start--;
  if (LONE_SURROGATE.test(from.slice(from.length - end))) end--;

  const bytesBefore = (index: number): number => Buffer.byteLength(from.slice(0, index));
  return [
    [APPEND_TEXT_SLICE, 0, bytesBefore(start)],
    [APPEND_TEXT, to.slice(start, to.length - end)],
    [APPEND_TEXT_SLICE, bytesBefore(from.length - end), bytesBefore(from.length)],
  ].flat();
}

// Removing every sample at once, so that nothing is left pointing at one, and putting them back.

import { addressOf } from '../../domain/addresses/addresses';
import { comparableAddress, comparablePath } from '../../domain/addresses/redirects';
import { draftIdOf, publishedIdOf } from '../../domain/document-ids';
import { isObject, keyOf, valueAt, type ContentDocument, type Step } from '../document-fields';
import { isSame, type Change, type Stored } from './changes';
import { documentName, isFixed, nameOf } from './finding';

type Fields = Record<string, unknown>;

/** Something that goes from a document which stays. */
export interface Part {
  kind: 'sample' | 'link' | 'section';
  name?: string;
}

export interface Removal {
  changes: Change[];
  /** What goes whole: the samples, and the redirects and schedules that concern them. */
  documents: { type: string; name: string }[];
  parts: (Part & { where: string })[];
  /** The documents whose draft has somebody's work on a sample, which is kept. */
  keptDrafts: string[];
}

/** The ids and addresses of what is removed. */
interface Gone {
  ids: Set<string>;
  paths: Set<string>;
}

interface Pruning {
  gone: Gone;
  isSpared(sample: Fields, steps: Step[]): boolean;
  parts: Part[];
}

const LINK_FIELDS = ['_key', '_type', 'label', 'href', 'document'];

function leadsToGone({ document, href }: Fields, { ids, paths }: Gone): boolean {
  const id = valueAt(document, ['_ref']);
  if (typeof id === 'string') return ids.has(id);
  if (typeof href !== 'string' || !/^\s*\//.test(href)) return false;
  return paths.has(comparablePath(href)) || paths.has(comparableAddress(href));
}

const listsIn = (fields: Fields): number =>
  Object.values(fields).filter((value) => Array.isArray(value) && value.length > 0).length;

/** A link in a paragraph leaves its words behind, which must no longer name it. */
function withoutLostMarks(block: Fields, before: Fields): Fields {
  const keysIn = ({ markDefs }: Fields): unknown[] =>
    Array.isArray(markDefs) ? markDefs.map(keyOf) : [];
  const lost = keysIn(before).filter((key) => !keysIn(block).includes(key));
  if (lost.length === 0 || !Array.isArray(block.children)) return block;
  const children = block.children.map((span: unknown) =>
    isObject(span) && Array.isArray(span.marks)
      ? { ...span, marks: span.marks.filter((mark) => !lost.includes(mark)) }
      : span,
  );
  return { ...block, children };
}

function prunedFields(fields: Fields, steps: Step[], pruning: Pruning): Fields {
  const kept = Object.entries(fields).flatMap(([name, value]) => {
    const left = pruned(value, [...steps, name], pruning);
    return left === undefined ? [] : [[name, left] as const];
  });
  return withoutLostMarks(Object.fromEntries(kept), fields);
}

/** A value without its samples and its links to what is gone, or undefined if it goes itself. */
function pruned(value: unknown, steps: Step[], pruning: Pruning): unknown {
  if (Array.isArray(value)) {
    return value.flatMap((entry: unknown, place) => {
      const _key = keyOf(entry);
      const left = pruned(entry, [...steps, _key ? { _key } : place], pruning);
      return left === undefined ? [] : [left];
    });
  }
  if (!isObject(value)) return value;
  const note = (kind: Part['kind']): undefined =>
    void pruning.parts.push({ kind, name: nameOf(value) });

  if (typeof value._ref === 'string' && pruning.gone.ids.has(value._ref)) return note('link');
  if (value.sample === true && !pruning.isSpared(value, steps)) return note('sample');
  if (leadsToGone(value, pruning.gone)) {
    note('link');
    if (Object.keys(value).every((name) => LINK_FIELDS.includes(name))) return undefined;
    // A card or a logo stands without its link.
    const { href: _href, document: _document, ...rest } = value;
    return prunedFields(rest, steps, pruning);
  }
  const left = prunedFields(value, steps, pruning);
  const isEmptied = steps.at(-2) === 'sections' && listsIn(value) > 0 && listsIn(left) === 0;
  return isEmptied ? note('section') : left;
}

/** The sample documents, and then whatever exists only to lead to one of them. */
function findGone(published: ContentDocument[], stored: Stored): Gone {
  const gone: Gone = { ids: new Set(), paths: new Set() };
  const goes = (document: ContentDocument): boolean => {
    const { _type, sample, documentId } = document;
    if (_type === 'redirect') return leadsToGone(document, gone);
    if (_type !== 'scheduledChange') return sample === true && !isFixed(document);
    const id = publishedIdOf(String(documentId));
    return gone.ids.has(id) && !(document.action === 'publish' && hasOwnDraft(stored, id));
  };
  for (;;) {
    const going = published.filter((document) => !gone.ids.has(document._id) && goes(document));
    if (going.length === 0) return gone;
    for (const { _id } of going) gone.ids.add(_id);
    // A redirect is not used while a page stands at its old address.
    const standing = published.filter(({ _id }) => !gone.ids.has(_id)).map(addressOf);
    for (const document of going) {
      const address = addressOf(document) ?? document.from;
      const path = typeof address === 'string' ? comparableAddress(address) : undefined;
      if (path && !standing.includes(path)) gone.paths.add(path);
    }
  }
}

function hasOwnDraft(stored: Stored, id: string): boolean {
  const draft = stored.get(draftIdOf(id));
  return draft !== undefined && !isSame(draft, stored.get(id));
}

export function sampleRemoval(stored: Stored): Removal {
  const all = [...stored.values()].sort((a, b) => a._id.localeCompare(b._id));
  const gone = findGone(
    all.filter(({ _id }) => !_id.includes('.')),
    stored,
  );
  const removal: Removal = { changes: [], documents: [], parts: [], keptDrafts: [] };

  for (const before of all) {
    const id = publishedIdOf(before._id);
    if (id.includes('.')) continue;
    const isDraft = id !== before._id;
    const published = stored.get(id);
    const where = documentName(published ?? before);
    let keepsWork = false;

    if (gone.ids.has(id)) {
      if (!isDraft) removal.documents.push({ type: before._type, name: where });
      keepsWork = isDraft && hasOwnDraft(stored, id);
      if (!keepsWork) removal.changes.push({ id: before._id, before });
    } else {
      const parts: Part[] = [];
      const isSpared: Pruning['isSpared'] = (sample, steps) => {
        const isWorkedOn = isDraft && !isSame(sample, valueAt(published, steps));
        keepsWork ||= isWorkedOn;
        return isWorkedOn;
      };
      const after = prunedFields(before, [], { gone, isSpared, parts }) as ContentDocument;
      if (parts.length > 0) removal.changes.push({ id: before._id, before, after });
      if (!isDraft) removal.parts.push(...parts.map((part) => ({ ...part, where })));
    }
    if (keepsWork) removal.keptDrafts.push(where);
  }
  return removal;
}

/** `now`, with whatever was lost between `before` and `after` back in its place. */
function putBack(before: unknown, after: unknown, now: unknown): unknown {
  if (isSame(before, after)) return now;
  if (isSame(after, now)) return before;
  if (Array.isArray(before) && Array.isArray(after) && Array.isArray(now)) {
    const list = [...(now as unknown[])];
    let next = 0;
    for (const entry of before) {
      const _key = keyOf(entry);
      if (!_key) continue;
      const left = valueAt(after, [{ _key }]);
      const place = list.findIndex((each) => keyOf(each) === _key);
      if (place >= 0) list[place] = putBack(entry, left, list[place]);
      else if (!left) list.splice(next, 0, entry);
      next = list.findIndex((each) => keyOf(each) === _key) + 1 || next;
    }
    return list;
  }
  if (!isObject(before) || !isObject(after) || !isObject(now) || Array.isArray(now)) return now;
  const fields = Object.keys({ ...now, ...before }).map(
    (name) => [name, putBack(before[name], after[name], now[name])] as const,
  );
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/** Takes a removal back. It keeps what has been edited since, and what has taken a sample's address. */
export function undoing(stored: Stored, removed: Change[]): Change[] {
  const taken = new Set([...stored.values()].flatMap((each) => addressOf(each) ?? []));
  for (const { id } of removed) taken.delete(addressOf(stored.get(draftIdOf(id))) ?? '');
  return removed.flatMap(({ id, before, after }): Change[] => {
    if (!before) return [];
    if (!after) {
      const { _rev, _updatedAt, ...fields } = before;
      return stored.has(id) || taken.has(addressOf(before) ?? '') ? [] : [{ id, after: fields }];
    }
    const hasOwnChange = removed.some((other) => other.id === draftIdOf(id));
    return [id, ...(hasOwnChange ? [] : [draftIdOf(id)])].flatMap((each) => {
      const now = stored.get(each);
      const whole = now && { ...(putBack(before, after, now) as ContentDocument), _id: each };
      return isSame(now, whole) ? [] : { id: each, before: now, after: whole };
    });
  });
}

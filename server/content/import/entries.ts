import { randomUUID } from 'node:crypto';
import { decode, WINDOWS_1252 } from '../../platform/decode';
import { ID_RULE, isId, isTimestamp } from '../check/formats';
import { isAssetDocument, isFields, objectsIn, type Entry, type Fields } from '../document';
import { problemIn, type Problem } from '../problem';
import { inMegabytes, LIMITS } from './limits';
import { parseValues } from './parse';

const TYPE = /^\w[\w.-]{0,127}$/;
const RESERVED_FIELDS = ['__proto__', 'hasOwnProperty'];
/** Past this many, the file is of the wrong kind, and reading on would only take time. */
const MOST_BAD_LINES = 1000;

function isTooDeep(value: unknown, levelsLeft: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levelsLeft === 0 || Object.values(value).some((child) => isTooDeep(child, levelsLeft - 1));
}

/** Why a dataset would not store this at all, whatever the schemas say. */
export function unstorable(fields: Fields): Pick<Problem, 'field' | 'message'> | undefined {
  const { _id, _type } = fields;
  if (!isId(_id)) return { field: '_id', message: ID_RULE };
  if (typeof _type !== 'string' || !TYPE.test(_type)) {
    return { field: '_type', message: 'Every document needs a _type, such as "testimonial".' };
  }
  for (const field of ['_createdAt', '_updatedAt']) {
    if (fields[field] !== undefined && !isTimestamp(fields[field])) {
      return { field, message: 'Write it as in 2026-04-01T09:30:00Z, or leave it out.' };
    }
  }
  if (isTooDeep(fields, LIMITS.documentDepth)) {
    return { message: `It is nested more than ${LIMITS.documentDepth} levels deep.` };
  }
  // The dataset adds a revision and two dates.
  if (Buffer.byteLength(JSON.stringify(fields)) + 200 > LIMITS.documentBytes) {
    return { message: `It is too large: the limit is ${inMegabytes(LIMITS.documentBytes)}.` };
  }
  for (const [inner] of objectsIn(fields)) {
    const field = RESERVED_FIELDS.find((name) => Object.hasOwn(inner, name));
    if (field) return { field, message: 'No field may have this name.' };
  }
}

/** Keys list entries by their place, so that the same file always gives the same document. */
function addKeys(document: Fields): void {
  for (const [fields, path] of objectsIn(document)) {
    const place = path.at(-1);
    if (typeof place === 'number') fields._key ??= `import${place}`;
  }
}

function leftOut({ document }: Entry): string | undefined {
  if (document._id.startsWith('_.')) return "Left out: it is one of Sanity's own documents.";
  if (isAssetDocument(document))
    return 'Left out: an asset comes from its file, through _sanityAsset.';
}

/** Names the first line that is not UTF-8. Good UTF-8 elsewhere in the file would be garbled. */
function notUnicode(asUtf8: string): Problem {
  const line = asUtf8.slice(0, asUtf8.indexOf('\ufffd')).split('\n').length;
  if (/[^\p{ASCII}\ufffd]/u.test(asUtf8)) {
    const message = 'This line is not UTF-8, though others are. Save the whole file as UTF-8.';
    return { level: 'error', line, message };
  }
  const message =
    'The file is not UTF-8, so it was read as Windows-1252 ("ANSI"). Check the accents on this line.';
  return { level: 'warning', line, message };
}

export function readText(data: Buffer): { text: string; problems: Problem[] } {
  const { text, encoding } = decode(data);
  return { text, problems: encoding === WINDOWS_1252 ? [notUnicode(data.toString())] : [] };
}

/** The storable documents in a data file, each id once, and what is wrong with the rest. */
export function readEntries(data: Buffer): { entries: Entry[]; problems: Problem[] } {
  const { text, problems } = readText(data);
  const entries = new Map<string, Entry>();
  let badLines = 0;

  function take(value: unknown, line: number): Problem | undefined {
    if (!isFields(value))
      return { level: 'error', line, message: 'A document must be a JSON object.' };
    const id = typeof value._id === 'string' ? value._id : undefined;
    value._id ??= randomUUID();
    const fault = unstorable(value);
    if (fault) return { level: 'error', line, id, ...fault };

    const entry = { document: value, line } as Entry;
    const first = entries.get(entry.document._id);
    if (first) return problemIn(entry, ['_id'], `Duplicate id: line ${first.line} has it too.`);
    const reason = leftOut(entry);
    if (reason) return problemIn(entry, [], reason, 'warning');
    addKeys(value);
    entries.set(entry.document._id, entry);
  }

  for (const parsed of parseValues(text)) {
    const found = 'problem' in parsed ? parsed.problem : take(parsed.value, parsed.line);
    if (found) problems.push(found);
    if (found?.level === 'error' && ++badLines === MOST_BAD_LINES) break;
    if (entries.size > LIMITS.documents) {
      const message = `It holds more than ${LIMITS.documents} documents. Split it.`;
      return { entries: [], problems: [{ level: 'error', message }] };
    }
  }
  return { entries: [...entries.values()], problems };
}

import type { Path, ValidationMarker } from '@sanity/types';
import { NOT_PUBLISHED } from '../../../domain/addresses/links';
import {
  isUnpublished,
  type ContentDocument,
  type Entry,
  type FieldPath,
  type Fields,
} from '../document';
import { queryInMemory, remembering } from '../in-memory';
import { errorsIn, problemIn, type Problem } from '../problem';
import type { Progress } from '../progress';
import { checkReferences, checkVisible } from './references';
import { checkShape } from './shape';
import { loadStudioValidator } from './studio-validator';

/** The Studio's validator rests between fields, so documents are checked side by side. */
const AT_ONCE = 50;

interface Options {
  /** The level of a broken Studio rule in a published document. In a draft it is a warning. */
  rules: Problem['level'];
  progress: Progress;
}

/** The Studio names a list entry by its key, and a person with a file needs its place. */
function byPlace(document: ContentDocument, path: Path): FieldPath {
  let value: unknown = document;
  return path.map((segment) => {
    const step =
      typeof segment === 'object'
        ? (value as (Fields | null)[]).findIndex(
            (one) => one?._key === (segment as { _key: string })._key,
          )
        : segment;
    value = (value as Fields | undefined)?.[step];
    return step;
  });
}

function fromMarker(entry: Entry, marker: ValidationMarker, rules: Problem['level']): Problem {
  const level = marker.level === 'error' && !isUnpublished(entry.document._id) ? rules : 'warning';
  return problemIn(entry, byPlace(entry.document, marker.path), marker.message, level);
}

/** Whether a problem lies in a field that is already known to be wrong as a whole. */
function follows({ field = '' }: Problem, cause: Problem): boolean {
  return (
    cause.field !== undefined &&
    `${field}.`.replaceAll('[', '.[').startsWith(`${cause.field}.`.replaceAll('[', '.['))
  );
}

/** Checks documents against the schemas. `all` is the dataset as it would be with them in it. */
export async function checkDocuments(
  entries: Entry[],
  all: Map<string, ContentDocument>,
  { rules, progress }: Options,
): Promise<Problem[]> {
  if (entries.length === 0) return [];
  progress('Checking documents', 0, entries.length);
  const studio = await loadStudioValidator();
  const query = remembering(queryInMemory(all.values()));
  const surroundings = { query, exists: (id: string) => all.has(id) };

  async function check(entry: Entry): Promise<Problem[]> {
    const { _type } = entry.document;
    const found = [...checkVisible(entry), ...checkReferences(entry, all)];
    const type = studio.schema.get(_type);
    if (type?.type?.name !== 'document') {
      const message = `Unknown type "${_type}". The site and the Studio do not show it.`;
      return [...found, problemIn(entry, ['_type'], message, 'warning')];
    }
    found.push(...checkShape(entry, type, all));
    const causes = errorsIn(found);
    const broken = (await studio.validate(entry.document, surroundings))
      // checkReferences has told of any link to nothing.
      .filter(({ level, message }) => level !== 'info' && message !== NOT_PUBLISHED)
      .map((marker) => fromMarker(entry, marker, rules))
      .filter((problem) => !causes.some((cause) => follows(problem, cause)));
    return [...found, ...broken];
  }

  const problems: Problem[][] = [];
  for (let from = 0; from < entries.length; from += AT_ONCE) {
    problems.push(...(await Promise.all(entries.slice(from, from + AT_ONCE).map(check))));
    progress('Checking documents', problems.length, entries.length);
  }
  return problems.flat();
}

import { draftIdOf, publishedIdOf } from '../../../domain/document-ids';
import { objectsIn, type ContentDocument, type Entry } from '../document';
import { problemIn, type Problem } from '../problem';
import { ID_RULE, isId } from './formats';

/** An import sets strong references last, with patches that cannot name any other kind of field. */
function isPatchable(part: string | number): boolean {
  return typeof part === 'number' || /^[a-z_]\w*$/i.test(part);
}

/** Finds references to nothing. A dataset allows a weak one to dangle, so that is only a warning, and one to a draft is as the Studio makes it. */
export function checkReferences(entry: Entry, all: Map<string, ContentDocument>): Problem[] {
  const problems: Problem[] = [];
  for (const [{ _ref, _weak, _dataset }, path] of objectsIn(entry.document)) {
    if (_ref === undefined) continue;
    if (typeof _ref !== 'string') {
      problems.push(problemIn(entry, path, 'Wrong type: _ref must be the id of a document.'));
    } else if (!isId(_ref)) {
      problems.push(
        problemIn(
          entry,
          path,
          `Malformed reference: ${JSON.stringify(_ref)} is not an id. ${ID_RULE}`,
        ),
      );
    } else if (_dataset !== undefined || (_weak === true && all.has(draftIdOf(_ref)))) continue;
    else if (!all.has(_ref)) {
      const message = `Broken reference: "${_ref}" does not exist.`;
      problems.push(problemIn(entry, path, message, _weak === true ? 'warning' : 'error'));
    } else if (_weak !== true && !path.every(isPatchable)) {
      const message = 'A field around a reference needs a name of letters, digits and _ alone.';
      problems.push(problemIn(entry, path, message));
    }
  }
  return problems;
}

/** Hosted Sanity hides any id with a dot from visitors. For drafts, schedules and its own types, that is meant. */
export function checkVisible(entry: Entry): Problem[] {
  const { _id, _type } = entry.document;
  const whenPublished = publishedIdOf(_id);
  const isPrivate = _type.startsWith('sanity.') || _type === 'scheduledChange';
  if (!whenPublished.includes('.') || isPrivate) return [];
  const message = `Hosted Sanity hides an id with a dot from visitors. Use ${whenPublished.replaceAll('.', '-')}.`;
  return [problemIn(entry, ['_id'], message)];
}

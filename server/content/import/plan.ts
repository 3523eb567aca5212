import { isDeepStrictEqual } from 'node:util';
import { publishedIdOf } from '../../../domain/document-ids';
import { type ContentDocument, type Entry, type Fields } from '../document';
import { problemIn, type Problem } from '../problem';

/** What to do with a document whose id the dataset already has. */
export type IfExists = 'refuse' | 'replace' | 'keep';

export interface Plan {
  added: Entry[];
  changed: Entry[];
  left: Entry[];
}

/** A document without what the dataset writes into it. */
function contentOf({
  _id,
  _rev,
  _createdAt,
  _updatedAt,
  _system,
  ...content
}: ContentDocument): Fields {
  return content;
}

const CLASHES = {
  given: 'This id already exists.',
  converted: 'It was imported before, and has changed since, here or in the file.',
};

interface Arriving {
  entries: Entry[];
  existing: Map<string, ContentDocument>;
  isConverted: boolean;
  superseded?: string[];
}

export function planImport(
  { entries, existing, isConverted, superseded }: Arriving,
  ifExists: IfExists,
): { plan: Plan; problems: Problem[] } {
  const plan: Plan = { added: [], changed: [], left: [] };
  const problems: Problem[] = [];

  const moved = new Set(superseded?.map((id) => publishedIdOf(id)));
  for (const entry of entries) {
    const stored = existing.get(entry.document._id);
    const isSame = stored && isDeepStrictEqual(contentOf(stored), contentOf(entry.document));
    if (!stored)
      plan[moved.has(publishedIdOf(entry.document._id)) ? 'changed' : 'added'].push(entry);
    else if (isSame && isConverted) plan.left.push(entry);
    else if (ifExists === 'refuse') {
      const message = `${CLASHES[isConverted ? 'converted' : 'given']} Add --replace to overwrite it, or --missing to keep it.`;
      problems.push(problemIn(entry, ['_id'], message));
    } else if (ifExists === 'keep') plan.left.push(entry);
    else if (stored._type !== entry.document._type) {
      const message = `This id belongs to a ${stored._type}, and a document cannot change its type.`;
      problems.push(problemIn(entry, ['_type'], message));
    } else if (isSame) plan.left.push(entry);
    else plan.changed.push(entry);
  }
  return { plan, problems };
}

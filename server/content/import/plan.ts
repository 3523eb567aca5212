import { isDeepStrictEqual } from 'node:util';
import type { ContentDocument, Entry, Fields } from '../document';
import { problemIn, type Problem } from '../problem';
import type { Examined } from './examine';

/** What to do with a document whose id the dataset already has. */
export type IfExists = 'refuse' | 'replace' | 'keep';

export interface Plan {
  added: Entry[];
  changed: Entry[];
  left: Entry[];
}

/** A document without what the dataset writes into it. */
function contentOf({ _rev, _createdAt, _updatedAt, _system, ...content }: ContentDocument): Fields {
  return content;
}

export function planImport(
  { entries, existing, isConverted }: Pick<Examined, 'entries' | 'existing' | 'isConverted'>,
  ifExists: IfExists,
): { plan: Plan; problems: Problem[] } {
  const plan: Plan = { added: [], changed: [], left: [] };
  const problems: Problem[] = [];

  for (const entry of entries) {
    const stored = existing.get(entry.document._id);
    const isSame = stored && isDeepStrictEqual(contentOf(stored), contentOf(entry.document));
    if (!stored) plan.added.push(entry);
    else if (isSame && isConverted) plan.left.push(entry);
    else if (ifExists === 'refuse') {
      const message =
        'This id already exists. Add --replace to overwrite it, or --missing to keep it.';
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

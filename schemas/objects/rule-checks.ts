// What the Studio asks of a rule beyond its fields being filled in.

import type { Reference, ValidationContext } from '@sanity/types';
import { quoteOf } from '../../domain/compliance/figures/quotes';
import {
  conditionType,
  FIGURE_QUESTIONS,
  type FigureName,
} from '../../domain/compliance/questions';
import { statesIn, STATES } from '../../domain/compliance/states';
import { publishedIdOf } from '../../domain/document-ids';
import { fieldsOf, type ContentDocument } from '../document-fields';

type Context = Pick<ValidationContext, 'document' | 'getClient'>;

const idOf = ({ document }: Context): string => publishedIdOf(document?._id);

function published<Result>(context: Context, query: string, params: object = {}): Promise<Result> {
  return context
    .getClient({ apiVersion: '2025-02-19' })
    .fetch<Result>(query, { id: idOf(context), ...params }, { perspective: 'published' });
}

function limitsOf(rule: ContentDocument, question: FigureName): number[] {
  return fieldsOf(rule).flatMap(({ name, value, owner }) =>
    name === 'limit' && owner._type === conditionType(question) && typeof value === 'number'
      ? value
      : [],
  );
}

/** Where a text quotes a limit that the published rule tests, and the draft has changed. */
function staleQuote(
  text: string,
  before: ContentDocument,
  draft: ContentDocument,
): string | undefined {
  const count = (limits: number[], limit: number): number =>
    limits.filter((each) => each === limit).length;
  return (Object.keys(FIGURE_QUESTIONS) as FigureName[])
    .flatMap((name) => {
      const [old, now] = [limitsOf(before, name), limitsOf(draft, name)];
      const changed = old.filter((limit) => count(now, limit) < count(old, limit));
      return changed.flatMap((limit) => quoteOf(text, FIGURE_QUESTIONS[name], limit) ?? []);
    })
    .at(0);
}

/** A check of one of a rule's texts. `what` opens its message. */
export function quotesNoOldLimit(what: string) {
  return async (text: unknown, context: Context): Promise<true | string> => {
    const { document } = context;
    if (typeof text !== 'string' || !/\d/.test(text) || !document) return true;
    const before = await published<ContentDocument | null>(context, '*[_id == $id][0]');
    const quote = before && staleQuote(text, before, document);
    return !quote || `${what} still says '${quote}', but this draft changes that limit.`;
  };
}

interface Other {
  _id: string;
  title?: string;
  states?: unknown;
}

/** In any state, one rule at most stands in for a national one. */
export async function checkReplaces(
  replaced: Reference | undefined,
  context: Context,
): Promise<true | string> {
  const target = replaced?._ref;
  if (!target) return true;
  if (target === idOf(context)) return 'A rule cannot replace itself.';
  const states = statesIn(context.document?.states);
  if (states.length === 0) return 'Tick the states in which it replaces that rule.';

  const others = await published<Other[]>(
    context,
    `*[_type == "obligation" && _id != $id && (_id == $target || replaces._ref == $target)]{
      _id, title, states
    }`,
    { target },
  );
  for (const { _id, title, states: theirs } of others) {
    if (_id === target && statesIn(theirs).length > 0) {
      return `'${title}' is for some states only. Choose a national rule.`;
    }
    const shared = statesIn(theirs).find((state) => states.includes(state));
    if (shared) return `In ${STATES[shared]}, '${title}' replaces that rule already.`;
  }
  return true;
}

/** A national rule that others replace must stay national. */
export async function checkStates(states: unknown, context: Context): Promise<true | string> {
  if (statesIn(states).length === 0) return true;
  const other = await published<string | null>(
    context,
    '*[_type == "obligation" && _id != $id && replaces._ref == $id][0].title',
  );
  return !other || `'${other}' replaces this as a national rule. Leave the states unticked.`;
}

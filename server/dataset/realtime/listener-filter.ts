import { evaluateSync, type ExprNode } from 'groq-js';
import { badRequest } from '../api-error';
import type { DatasetDocument } from '../documents';
import { parseQuery, type Params } from '../query/prepare';

/** As in Sanity, a listener heeds its query's filters, and not its order, slice or projection. */
export function listenerFilter(
  query: string,
  params: Params,
  identity: string,
): (document: DatasetDocument | null) => boolean {
  const filters = filtersOf(parseQuery(query, params));
  return (root) =>
    root !== null &&
    filters.every((filter) => evaluateSync(filter, { root, identity }).data === true);
}

/** Walks down to the `*`, keeping the filters that apply to it directly. */
function filtersOf(node: ExprNode, outer: ExprNode[] = []): ExprNode[] {
  if (node.type === 'Everything') return outer;
  if (node.type === 'Filter') return filtersOf(node.base, [node.expr, ...outer]);
  if (node.type === 'Group') return filtersOf(node.base, outer);
  const source = node.type === 'FuncCall' ? node.args[0] : 'base' in node ? node.base : undefined;
  if (!source) throw badRequest('A listener needs a query that starts with *.');
  return filtersOf(source);
}

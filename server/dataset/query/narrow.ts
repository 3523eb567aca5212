import { randomUUID } from 'node:crypto';
import type { ExprNode } from 'groq-js';
import type { DatasetDocument } from '../documents';
import { candidates, outerOperand, type Known } from './candidates';
import { mapTree } from './tree';

// groq-js scans the whole dataset for each `*`, and calls out to us only to follow a reference.
// So each `*` is rewritten to follow a reference that no document can hold:
//
//   *[parent._ref == ^._id]   becomes   {"_ref": MARK + "0=" + ^._id}->documents[parent._ref == ^._id]
//
// and we answer it with the few documents that an index finds for that filter.
const MARK = `${randomUUID()}:`;

/** One `*` of a query. */
interface Scan {
  filter?: ExprNode;
  outer?: ExprNode;
}

export interface NarrowedQuery {
  tree: ExprNode;
  scans: Scan[];
}

export function narrow(query: ExprNode): NarrowedQuery {
  const scans: Scan[] = [];
  const lookup = (scan: Scan): ExprNode => lookupNode(scans.push(scan) - 1, scan.outer);
  const everything = lookup({});

  const tree = mapTree(query, (node) => {
    if (node.type === 'Everything') return everything;
    if (node.type !== 'Filter' || node.base !== everything) return node;
    return { ...node, base: lookup({ filter: node.expr, outer: outerOperand(node.expr) }) };
  });
  return { tree, scans };
}

function lookupNode(scan: number, outer?: ExprNode): ExprNode {
  const text = (value: string): ExprNode => ({ type: 'Value', value });
  const plain = text(`${MARK}${scan}`);
  // Adding anything but text gives null, and then the scan goes without the outer value.
  const value: ExprNode = outer
    ? {
        type: 'FuncCall',
        namespace: 'global',
        name: 'coalesce',
        args: [{ type: 'OpCall', op: '+', left: text(`${MARK}${scan}=`), right: outer }, plain],
      }
    : plain;
  // The projection opens a scope just as the filter does, so `^` means the same in both.
  const reference: ExprNode = {
    type: 'Projection',
    base: { type: 'Value', value: {} },
    expr: { type: 'Object', attributes: [{ type: 'ObjectAttributeValue', name: '_ref', value }] },
  };
  return { type: 'AccessAttribute', name: 'documents', base: { type: 'Deref', base: reference } };
}

export const isScanReference = (reference: string): boolean => reference.startsWith(MARK);

/** The documents that stand in for the `*` that `reference` was made for. */
export function scanned(reference: string, scans: Scan[], known: Known): DatasetDocument[] {
  const { filter, outer } = scans[parseInt(reference.slice(MARK.length), 10)] ?? {};
  const valueAt = reference.indexOf('=') + 1;
  const row = outer && valueAt > 0 ? { node: outer, value: reference.slice(valueAt) } : undefined;
  return known.view.list(filter && candidates(filter, { ...known, outer: row }));
}

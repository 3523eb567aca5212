import type { ExprNode, FuncCallNode, OpCallNode } from 'groq-js';
import { isRecord } from '../documents';
import { BY_REFERENCE } from '../store/references';
import type { Index, View } from '../store/view';
import { attributeChain, ungrouped } from './tree';

type Ids = ReadonlySet<string>;

export interface Known {
  view: View;
  params: Record<string, unknown>;
  /** The value, for the row at hand, of one expression that reads the enclosing scope. */
  outer?: { node: ExprNode; value: string };
}

/**
 * The ids of all documents that could pass `filter`, or nothing if any could.
 * It may name too many, since groq-js still applies the filter, but never too few.
 */
export function candidates(filter: ExprNode, known: Known): Ids | undefined {
  const node = ungrouped(filter);
  switch (node.type) {
    case 'And': {
      const [left, right] = [candidates(node.left, known), candidates(node.right, known)];
      return left && (!right || left.size <= right.size) ? left : right;
    }
    case 'Or': {
      const [left, right] = [candidates(node.left, known), candidates(node.right, known)];
      return left && right && union([left, right]);
    }
    case 'OpCall':
      return byComparison(node, known);
    case 'FuncCall':
      return byFunction(node, known);
    default:
      return undefined;
  }
}

function byComparison({ op, left, right }: OpCallNode, known: Known): Ids | undefined {
  if (op === 'in') return byAttribute(left, valueOf(right, known), known);
  if (op !== '==') return undefined;
  return (
    byAttribute(left, [valueOf(right, known)], known) ??
    byAttribute(right, [valueOf(left, known)], known)
  );
}

function byFunction({ namespace, name, args }: FuncCallNode, known: Known): Ids | undefined {
  const values = args.flatMap((arg) => valueOf(arg, known));
  if (!isTexts(values)) return undefined;
  if (namespace === 'global' && name === 'references')
    return find(known.view, BY_REFERENCE, values);
  if (namespace === 'sanity' && name === 'versionOf') return find(known.view, BY_VERSION, values);
  return undefined;
}

function byAttribute(attribute: ExprNode, values: unknown, { view }: Known): Ids | undefined {
  const { root, names } = attributeChain(attribute);
  if (root.type !== 'This' || !isTexts(values)) return undefined;
  const name = JSON.stringify(names);
  if (name === '["_id"]') return new Set(values);
  // An asset's url is added as it is read, so no index holds it.
  if (name === '["url"]') return undefined;

  const keysOf = (document: unknown): string[] => {
    const value = names.reduce((part, key) => (isRecord(part) ? part[key] : undefined), document);
    return typeof value === 'string' ? [value] : [];
  };
  return find(view, { name, keysOf }, values);
}

const BY_VERSION: Index = {
  name: 'versionOf()',
  keysOf: ({ _id }) => [_id, _id.replace(/^(drafts|versions\.[^.]*)\./, '')],
};

/** The value of an expression that is the same for every document; undefined for any other. */
function valueOf(expression: ExprNode, known: Known): unknown {
  const node = ungrouped(expression);
  if (node === known.outer?.node) return known.outer.value;
  if (node.type === 'Value') return node.value;
  if (node.type === 'Parameter') return known.params[node.name];
  if (node.type === 'Array')
    return node.elements.map(({ value, isSplat }) => (isSplat ? undefined : valueOf(value, known)));
  if (node.type === 'OpCall' && node.op === '+') {
    const parts = [valueOf(node.left, known), valueOf(node.right, known)];
    return isTexts(parts) ? parts.join('') : undefined;
  }
  return undefined;
}

function isTexts(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}

function find(view: View, index: Index, keys: string[]): Ids {
  return union(keys.map((key) => view.find(index, key)));
}

function union(sets: Ids[]): Ids {
  return sets.length === 1 && sets[0] ? sets[0] : new Set(sets.flatMap((ids) => [...ids]));
}

/** The first `^.a.b` that `candidates` could use, were its value known. */
export function outerOperand(filter: ExprNode): ExprNode | undefined {
  const node = ungrouped(filter);
  if (node.type === 'And' || node.type === 'Or')
    return outerOperand(node.left) ?? outerOperand(node.right);
  const isEquality = node.type === 'OpCall' && node.op === '==';
  const operands = isEquality ? [node.left, node.right] : node.type === 'FuncCall' ? node.args : [];
  return operands.map(ungrouped).find((operand) => attributeChain(operand).root.type === 'Parent');
}

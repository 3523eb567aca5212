import type { ExprNode } from 'groq-js';
import { isRecord } from '../documents';

/**
 * Copies a syntax tree from the leaves up, passing each node through `replace`.
 * A literal is a leaf: a parameter's value can look like a node, and must not be taken for one.
 */
export function mapTree(tree: ExprNode, replace: (node: ExprNode) => ExprNode): ExprNode {
  const visit = (part: unknown): unknown => {
    if (Array.isArray(part)) return part.map(visit);
    if (!isRecord(part)) return part;
    const copy =
      part.type === 'Value'
        ? part
        : Object.fromEntries(Object.entries(part).map(([key, child]) => [key, visit(child)]));
    return replace(copy as unknown as ExprNode);
  };
  return visit(tree) as ExprNode;
}

export function nodesOf(tree: ExprNode): ExprNode[] {
  const nodes: ExprNode[] = [];
  mapTree(tree, (node) => (nodes.push(node), node));
  return nodes;
}

export function ungrouped(node: ExprNode): ExprNode {
  return node.type === 'Group' ? ungrouped(node.base) : node;
}

/** Splits `a.b.c` into its names and what they are read from: `@`, `^` or another expression. */
export function attributeChain(expression: ExprNode): { root: ExprNode; names: string[] } {
  const node = ungrouped(expression);
  if (node.type !== 'AccessAttribute') return { root: node, names: [] };
  const { root, names } = attributeChain(node.base ?? { type: 'This' });
  return { root, names: [...names, node.name] };
}

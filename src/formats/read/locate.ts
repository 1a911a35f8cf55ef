import type { ValuePath } from '../message.ts';
import type { Field, Shape } from '../shape.ts';
import { matchFields } from './fields.ts';
import type { TreeNode } from './tree.ts';

/** Finds where a value is written. For one that the file leaves out, it gives the nearest object that is there. */
export function offsetFinder(root: TreeNode, rootShape: Shape): (path: ValuePath) => number {
  // Without this, locating every waypoint of an XML path would gather the path's members each time.
  const matches = new Map<TreeNode, Map<Field, TreeNode>>();

  function find(node: TreeNode, shape: Shape, [step, ...rest]: ValuePath): number {
    if (step === undefined || shape.kind === 'scalar') return node.offset;
    if (shape.kind === 'properties') return (node.children.findLast(({ key }) => key === step) ?? node).offset;
    if (shape.kind === 'list') {
      const member = node.children[Number(step)];
      return member ? find(member, shape.member, rest) : node.offset;
    }
    const matched = matches.get(node) ?? matchFields(node, shape);
    matches.set(node, matched);
    const field = shape.fields.find(({ key }) => key === step);
    const child = field && matched.get(field);
    return child ? find(child, field.shape, rest) : node.offset;
  }

  return (path) => find(root, rootShape, path);
}

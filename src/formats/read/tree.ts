import { LIMITS, limitText } from '../../level/limits.ts';
import type { Scalar } from '../shape.ts';
import { LimitRefusal } from './report.ts';

/** A value as a file holds it, in any syntax, with its place. */
export interface TreeNode {
  kind: 'object' | 'list' | 'scalar';
  /** Its name in its parent, as written. Empty in a list. */
  key: string;
  offset: number;
  /** A scalar's value, or the text of an XML element. */
  value: Scalar | null;
  /** In file order. Keys may repeat. */
  children: readonly TreeNode[];
}

const NO_CHILDREN: readonly TreeNode[] = [];

export function scalarNode(key: string, offset: number, value: Scalar | null): TreeNode {
  return { kind: 'scalar', key, offset, value, children: NO_CHILDREN };
}

export function parentNode(kind: 'object' | 'list', key: string, offset: number, children: TreeNode[]): TreeNode {
  // The copy sheds the spare room of an array that grew by pushing, which is most of a large tree's memory.
  return { kind, key, offset, value: null, children: children.length > 0 ? children.slice() : NO_CHILDREN };
}

/** Refuses an object once it holds too many fields, attributes or properties. */
export function checkFieldCount(count: number, offset: number): void {
  if (count > LIMITS.fields) throw new LimitRefusal(`The file is past ${limitText('fields')}.`, offset);
}

/** Returns a check that a parser calls on entering each object, list member or element. The root has depth 1. */
export function treeGuard(): (depth: number, offset: number) => void {
  let items = 0;
  return (depth, offset) => {
    if (depth > LIMITS.nesting)
      throw new LimitRefusal(`The file is nested past the limit of ${LIMITS.nesting} levels.`, offset);
    if (++items > LIMITS.items) throw new LimitRefusal(`The file is past ${limitText('items')}.`, offset);
  };
}

import type { TreeNode } from '../../read/tree.ts';
import { gridsInValue, type GridValue } from '../grid/inValue.ts';
import { EMPTY_CELL, type RawGrid } from '../grid/rows.ts';
import { statedBy, type Stated } from '../stated.ts';
import { withoutNumber, type Meaning } from '../words.ts';

/** No grid has such a cell. */
const NO_CELL = '{}';
const SHORTEST_RUN = 6;

/** Under a path's name, rows of three are points. */
export function gridsInNode(node: TreeNode, parent: TreeNode | undefined, meaning: Meaning, stated: Stated): RawGrid[] {
  const value = gridValueOf(node);
  const mayBeRun = meaning !== 'path' && (value.text ?? value.run ?? '').length >= SHORTEST_RUN;
  const beside = mayBeRun && parent?.kind === 'object' ? statedBy(parent) : {};
  const size = mayBeRun && !beside.width ? stated : beside;
  const grids = gridsInValue(node.key, node.offset, value, size);
  return grids.filter(({ rows }) => meaning !== 'path' || rows[0]!.cells.length > 3);
}

function gridValueOf({ value, kind, children }: TreeNode): GridValue {
  if (typeof value === 'string' && value !== '') return { text: value };
  const members = kind === 'list' ? children : children.filter((child) => child.kind !== 'scalar');
  if (members.length < 2 || !haveOneKey(members)) return {};
  if (members.some((member) => member.value === null || member.value === ''))
    return { rows: members.map((row) => ({ cells: cellsOf(row.children), offset: row.offset })) };
  const lines = members.map((member) => ({ text: String(member.value), offset: member.offset }));
  return { run: cellsOf(members), lines: typeof members[0]!.value === 'string' ? lines : undefined };
}

function cellsOf(nodes: readonly TreeNode[]): string[] {
  if (!haveOneKey(nodes)) return [NO_CELL];
  return nodes.map(({ value, children }) => (children.length > 0 ? NO_CELL : String(value ?? EMPTY_CELL)));
}

function haveOneKey(nodes: readonly TreeNode[]): boolean {
  return nodes.every(({ key }) => withoutNumber(key) === withoutNumber(nodes[0]!.key));
}

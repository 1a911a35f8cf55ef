import { withoutNumber } from '../../import/vocabulary.ts';
import type { TreeNode } from '../../read/tree.ts';
import type { Stated } from '../stated.ts';
import { gridsInText } from './inText.ts';
import { cellsOfRun, gridOfLines } from './lines.ts';
import { EMPTY_CELL, foldedGrid, gridOf, type RawGrid } from './rows.ts';

/** No grid has such a cell. */
const NO_CELL = '{}';

/**
 * The grids that one value of JSON, XML or code is: a text of several lines, a list of rows, a text for each row, or
 * one run of cells, which only a `size` can fold. `offsetOf` places a text's characters in the file, where that is known.
 */
export function gridsInNode(node: TreeNode, size: Stated, offsetOf = (_index: number) => node.offset): RawGrid[] {
  const { key: name, offset, value } = node;
  const text = typeof value === 'string' ? value : '';
  if (text.includes('\n')) return gridsInText(text, offsetOf).grids.map((grid) => ({ ...grid, name }));
  const grid = text ? foldedGrid(name, offset, cellsOfRun(text), size) : gridOfMembers(node, size);
  return grid ? [grid] : [];
}

function gridOfMembers({ key: name, offset, kind, children }: TreeNode, size: Stated): RawGrid | undefined {
  const members = kind === 'list' ? children : children.filter((child) => child.kind !== 'scalar');
  if (members.length < 2 || !haveOneKey(members)) return undefined;
  if (members.some(({ value }) => value === null || value === '')) {
    const rows = members.map((row) => ({ cells: cellsOf(row.children), offset: row.offset }));
    return gridOf(name, offset, rows);
  }
  const folded = foldedGrid(name, offset, cellsOf(members), size);
  if (folded || typeof members[0]!.value !== 'string') return folded;
  const lines = members.map((line) => ({ text: String(line.value), offset: line.offset }));
  return gridOfLines(name, offset, lines);
}

function cellsOf(nodes: readonly TreeNode[]): string[] {
  if (!haveOneKey(nodes)) return [NO_CELL];
  return nodes.map(({ value, children }) => (children.length > 0 ? NO_CELL : String(value ?? EMPTY_CELL)));
}

function haveOneKey(nodes: readonly TreeNode[]): boolean {
  return nodes.every(({ key }) => withoutNumber(key) === withoutNumber(nodes[0]!.key));
}

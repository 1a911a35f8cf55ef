import { LIMITS } from '../../../level/limits.ts';
import type { TreeNode } from '../../read/tree.ts';
import { gridsInText } from '../grid/inText.ts';
import { cellsOfRun, gridOfLines } from '../grid/lines.ts';
import { EMPTY_CELL, foldedGrid, gridOf, type RawGrid } from '../grid/rows.ts';
import { statedIn, type Stated } from '../stated.ts';
import { namesMap, withoutNumber, type Meaning } from '../words.ts';

/** No grid has such a cell. */
const NO_CELL = '{}';
const SHORTEST_RUN = 6;

function cellOf({ value, children }: TreeNode): string {
  return children.length > 0 ? NO_CELL : String(value ?? EMPTY_CELL);
}

function haveOneKey(nodes: readonly TreeNode[]): boolean {
  return nodes.every(({ key }) => withoutNumber(key) === withoutNumber(nodes[0]!.key));
}

/** The grid that a value is: rows of cells, rows of text, one text, or one run of cells beside a stated size. */
export function gridsInNode(node: TreeNode, parent: TreeNode | undefined, meaning: Meaning, stated: Stated): RawGrid[] {
  const { key, value, offset, kind, children } = node;
  if (typeof value === 'string' && value.includes('\n'))
    return gridsInText(value).grids.map((grid) => ({
      ...grid,
      name: key,
      offset,
      rows: grid.rows.map(({ cells }) => ({ cells, offset })),
    }));
  const folded = (cells: string[]): RawGrid | undefined => {
    if (meaning === 'path' || cells.length < SHORTEST_RUN) return undefined;
    const beside =
      parent &&
      statedIn({ ...parent, children: parent.children.slice(0, 40).filter((other) => other.children.length === 0) });
    return foldedGrid(key, offset, cells, beside?.width ? beside : stated);
  };
  const members = kind === 'list' ? children : children.filter((child) => child.kind !== 'scalar');
  let grid: RawGrid | undefined;
  if (typeof value === 'string' && value !== '') {
    const pieces = value.split(/[/|;]/, LIMITS.gridSide + 1).map((text) => ({ text, offset }));
    grid = folded(cellsOfRun(value)) ?? (namesMap(key) ? gridOfLines(key, offset, pieces) : undefined);
  } else if (members.length < 2 || !haveOneKey(members)) grid = undefined;
  else if (members.every((member) => member.value !== null && member.value !== '')) {
    const lines = members.map((member) => ({ text: String(member.value), offset: member.offset }));
    const areTexts = typeof members[0]!.value === 'string';
    grid = folded(members.map(cellOf)) ?? (areTexts ? gridOfLines(key, offset, lines) : undefined);
  } else {
    const cellsOf = (row: TreeNode): string[] => (haveOneKey(row.children) ? row.children.map(cellOf) : [NO_CELL]);
    grid = gridOf(
      key,
      offset,
      members.map((row) => ({ cells: cellsOf(row), offset: row.offset })),
    );
  }
  return grid && (meaning !== 'path' || grid.rows[0]!.cells.length > 3) ? [grid] : [];
}

import { gridsInText } from '../grid/inText.ts';
import { cellsOfRun, gridOfLines } from '../grid/lines.ts';
import { foldedGrid, gridOf, type RawGrid } from '../grid/rows.ts';
import type { Stated } from '../stated.ts';
import { namesMap } from '../words.ts';
import { itemsOf, type Token } from './tokens.ts';

function cellsIn(row: Token): string[] {
  return itemsOf(row.inside).map((cell) => cell.map(({ text }) => text).join(''));
}

/** `{{0, 1, 0}, {0, 1, 0}}`, `["010", "010"]`, a text of several lines, or one run of cells beside a stated width. */
export function gridsInToken(token: Token, name: string, size: Stated): RawGrid[] {
  const { kind, text, offset, inside } = token;
  if (kind === 'text' && text.includes('\n')) return gridsInText(text, offset).grids.map((grid) => ({ ...grid, name }));
  const items = itemsOf(inside);
  const rows = items.map((item) => item.at(-1)!);
  const areAll = (wanted: Token['kind']): boolean => rows.length > 0 && rows.every((row) => row.kind === wanted);
  let grid: RawGrid | undefined;
  if (areAll('group')) {
    // "Vector3(0, 1, 0)" is a point, and "new int[] {0, 1, 0}" a row.
    const areCalls = items.some((item) => /vec|point|pos|float3|int3/i.test(item.at(-2)?.text ?? ''));
    if (!areCalls)
      grid = gridOf(
        name,
        offset,
        rows.map((row) => ({ cells: cellsIn(row), offset: row.offset })),
      );
  } else {
    if (areAll('text')) grid = gridOfLines(name, offset, rows);
    const isRun = namesMap(name) && text !== '(';
    if (isRun) grid ??= foldedGrid(name, offset, kind === 'text' ? cellsOfRun(text) : cellsIn(token), size);
  }
  return grid ? [grid] : [];
}

import { paintCells, regionAt, tileTypesOf } from '../../level/edits/tiles.ts';
import type { Point } from '../../level/geometry.ts';
import type { Level, TileType } from '../../level/schema.ts';
import { NO_TILE, tileAt } from '../../level/tiles.ts';
import { hasArt, tileUseOf } from '../../level/tileUses.ts';
import type { EditorState } from '../state.ts';

export function brushType({ level, brush }: EditorState): TileType | undefined {
  const types = tileTypesOf(level);
  return types.find((type) => type.symbol === brush) ?? types[0];
}

/** Over art the designer sees only what tiles are for, so that is what the tile tools go by. */
export function paintsUses({ level, paintsTypes }: EditorState): boolean {
  return hasArt(level) && !paintsTypes;
}

/** Paints cells with the brush. Where it paints a use, a cell that has that use keeps its own type. */
export function brushed(state: EditorState, level: Level, cells: Point[]): Level {
  const type = brushType(state);
  if (!type || !paintsUses(state)) return paintCells(level, cells, type?.symbol ?? NO_TILE);
  const differs = (tile: TileType | undefined): boolean => !tile || tileUseOf(tile) !== tileUseOf(type);
  return paintCells(
    level,
    cells.filter((cell) => differs(tileAt(level, cell))),
    type.symbol,
  );
}

/** The cells that a fill at this one reaches. */
export function fillRegion(state: EditorState, cell: Point): Point[] {
  return regionAt(state.level, cell, paintsUses(state) ? tileUseOf : undefined);
}

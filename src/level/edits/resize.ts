import type { GridSize } from '../cells.ts';
import { cellAt, translate, type Point } from '../geometry.ts';
import { itemsOf } from '../items.ts';
import { MAP_KINDS, type MapKind } from '../kinds/index.ts';
import { offsetNote, sceneOffsetOf } from '../sceneOffset.ts';
import type { Level } from '../schema.ts';
import { NO_TILE, groundTile, onMap, rowSymbols, tileIndexes } from '../tiles.ts';
import { moveAllItems } from './transform.ts';

export interface Resize {
  width: number;
  height: number;
  /** The part of the map that stays put: 0 is left or top, 0.5 the middle, 1 right or bottom. */
  anchor: Point;
}

function shiftOf({ grid }: Level, { width, height, anchor }: Resize): Point {
  return { x: Math.trunc((width - grid.width) * anchor.x), y: Math.trunc((height - grid.height) * anchor.y) };
}

/** Changes the grid's size, moving everything on the map together. Only tiles are ever cut off. */
export function resizeLevel(level: Level, resize: Resize): Level {
  const isSame = resize.width === level.grid.width && resize.height === level.grid.height;
  return isSame ? level : reframeLevel(level, resize, shiftOf(level, resize));
}

/** Puts a level on a grid of another size, so many cells along. */
export function reframeLevel(level: Level, { width, height }: GridSize, shift: Point): Level {
  const { grid, tiles, background } = level;
  const shifted = (point: Point): Point => translate(point, shift);
  const resized = { ...moveAllItems(level, shifted), grid: { ...grid, width, height } };
  if (tiles) {
    const ground = tiles.types[groundTile(level)]?.symbol ?? NO_TILE;
    const rows = Array.from({ length: height }, (_, y) => {
      const isOld = y >= shift.y && y - shift.y < grid.height;
      const old = isOld ? rowSymbols(tiles.rows[y - shift.y], grid.width) : [];
      return Array.from({ length: width }, (_cell, x) => old[x - shift.x] ?? ground).join('');
    });
    resized.tiles = { ...tiles, rows };
  }
  if (background) {
    resized.background = {
      ...background,
      ...shifted(background),
      width: background.width ?? grid.width,
      height: background.height ?? grid.height,
    };
  }
  const offset = sceneOffsetOf(level);
  if (offset)
    resized.properties = { ...level.properties, ...offsetNote({ x: offset.x - shift.x, y: offset.y - shift.y }) };
  return resized;
}

/** How many tiles a resize would cut off, and how many items of each kind it would leave outside the map. */
export function resizeLosses(level: Level, resize: Resize): Record<'tiles' | MapKind, number> {
  const shift = shiftOf(level, resize);
  const after = { ...level, grid: { ...level.grid, width: resize.width, height: resize.height } };
  const falls = (point: Point): boolean => {
    const cell = cellAt(point);
    return onMap(level, cell) && !onMap(after, { x: cell.x + shift.x, y: cell.y + shift.y });
  };
  const { width } = level.grid;
  const stranded = MAP_KINDS.map((kind) => [kind, itemsOf(level, kind).filter(falls).length]);
  return {
    ...(Object.fromEntries(stranded) as Record<MapKind, number>),
    tiles: tileIndexes(level).filter((type, i) => type >= 0 && falls({ x: i % width, y: Math.floor(i / width) }))
      .length,
  };
}

import { cellAt, translate } from '../geometry.ts';
import type { Point } from '../geometry.ts';
import { itemsOf, mapItems } from '../items.ts';
import type { Level } from '../schema.ts';
import { NO_TILE, commonestTile, onMap, rowSymbols, tileIndexes } from '../tiles.ts';

export interface Resize {
  width: number;
  height: number;
  /** The part of the map that stays put: 0 is left or top, 0.5 the middle, 1 right or bottom. */
  anchor: Point;
}

function shiftOf({ grid }: Level, { width, height, anchor }: Resize): Point {
  return { x: Math.trunc((width - grid.width) * anchor.x), y: Math.trunc((height - grid.height) * anchor.y) };
}

/** Changes the grid's size, moving paths, tiles, towers and the background together. Only tiles are ever cut off. */
export function resizeLevel(level: Level, resize: Resize): Level {
  const { width, height } = resize;
  const { grid, tiles, background } = level;
  if (width === grid.width && height === grid.height) return level;
  const shift = shiftOf(level, resize);
  const move = <Item extends Point>(item: Item): Item => ({ ...item, ...translate(item, shift) });
  const resized = { ...mapItems(mapItems(level, 'waypoint', move), 'tower', move), grid: { ...grid, width, height } };
  if (tiles) {
    const ground = tiles.types[commonestTile(level)]?.symbol ?? NO_TILE;
    const rows = Array.from({ length: height }, (_, y) => {
      const isOld = y >= shift.y && y - shift.y < grid.height;
      const old = isOld ? rowSymbols(tiles.rows[y - shift.y], grid.width) : [];
      return Array.from({ length: width }, (_cell, x) => old[x - shift.x] ?? ground).join('');
    });
    resized.tiles = { ...tiles, rows };
  }
  if (background) {
    resized.background = {
      ...move(background),
      width: background.width ?? grid.width,
      height: background.height ?? grid.height,
    };
  }
  return resized;
}

/** How many tiles a resize would cut off, and how many waypoints and towers it would leave outside the map. */
export function resizeLosses(level: Level, resize: Resize): { tiles: number; waypoints: number; towers: number } {
  const shift = shiftOf(level, resize);
  const after = { ...level, grid: { ...level.grid, width: resize.width, height: resize.height } };
  const falls = (point: Point): boolean => {
    const cell = cellAt(point);
    return onMap(level, cell) && !onMap(after, { x: cell.x + shift.x, y: cell.y + shift.y });
  };
  const { width } = level.grid;
  return {
    tiles: tileIndexes(level).filter((type, i) => type >= 0 && falls({ x: i % width, y: Math.floor(i / width) }))
      .length,
    waypoints: itemsOf(level, 'waypoint').filter(falls).length,
    towers: level.towers.filter(falls).length,
  };
}

import { cellAt, type Point } from '../../geometry.ts';
import { derived } from '../../derived.ts';
import { slotAt } from '../../planTowers.ts';
import type { Level } from '../../schema.ts';
import { NO_TILE, rowSymbols, tileAt } from '../../tiles.ts';
import { counted } from '../../wording.ts';
import { defineCheck } from '../check.ts';
import { deleting } from '../fixes.ts';
import { atTower, inLevel } from '../places.ts';

// Both searches are remembered, so that dragging a waypoint does not read a million cells again.

function cellCount(row: string): number {
  return row.length - (row.match(/[^\0-\uFFFF]/gu)?.length ?? 0);
}

const findWrongSize = derived(
  ({ tiles, grid }) => [tiles, grid],
  ({ tiles, grid: { width, height } }) => {
    if (!tiles || tiles.rows.length === 0) return [];
    const { rows } = tiles;
    if (rows.length !== height) {
      return [{ row: [], text: `The tiles have ${counted(rows.length, 'row')}, but the map is ${height} high.` }];
    }
    const lengths = rows.map(cellCount);
    const y = lengths.findIndex((length) => length !== width);
    if (y < 0) return [];
    return [{ row: [y], text: `Tile row ${y + 1} has ${counted(lengths[y]!, 'cell')}, but the map is ${width} wide.` }];
  },
);

function fitRows(level: Level): Level {
  const { tiles, grid } = level;
  if (!tiles) return level;
  const rows = Array.from({ length: grid.height }, (_, y) => rowSymbols(tiles.rows[y], grid.width).join(''));
  return { ...level, tiles: { ...tiles, rows } };
}

export const tileRows = defineCheck<{ row: number[]; text: string }>({
  code: 'tile-rows',
  severity: 'warning',
  find: findWrongSize,
  describe: ({ row, text }) => ({
    ...inLevel('tiles', 'rows', ...row),
    text,
    fix: { label: 'Crop or pad the tiles to fit', apply: fitRows },
  }),
});

const findUnknownSymbols = derived(
  ({ tiles }) => [tiles],
  ({ tiles }): { symbol: string; at: Point }[] => {
    const known = [NO_TILE, ...(tiles?.types ?? []).map(({ symbol }) => symbol)];
    const unknown = new RegExp(
      `[^${known.map((symbol) => `\\u{${symbol.codePointAt(0)!.toString(16)}}`).join('')}]`,
      'gu',
    );
    const found = new Map<string, Point>();
    tiles?.rows.forEach((row, y) => {
      for (const { 0: symbol, index } of row.matchAll(unknown)) {
        if (!found.has(symbol)) found.set(symbol, { x: cellCount(row.slice(0, index)), y });
      }
    });
    return Array.from(found, ([symbol, at]) => ({ symbol, at }));
  },
);

function addTypeFor(level: Level, symbol: string): Level {
  const { types = [], rows = [] } = level.tiles ?? {};
  const type = { symbol, name: `Tile ${symbol}`, walkable: true, buildable: true };
  return { ...level, tiles: { types: [...types, type], rows } };
}

export const unknownTile = defineCheck({
  code: 'unknown-tile',
  severity: 'warning',
  find: findUnknownSymbols,
  describe: ({ symbol, at }) => ({
    ...inLevel('tiles', 'rows', at.y),
    at,
    text: `Tile row ${at.y + 1} uses ${JSON.stringify(symbol)}, which is no tile type's symbol.`,
    fix: { label: 'Add a tile type for it', apply: (now) => addTypeFor(now, symbol) },
  }),
});

/** A slot overrides the tile under it. */
export function isOnUnbuildableTile(level: Level, point: Point): boolean {
  return tileAt(level, cellAt(point))?.buildable === false && !slotAt(level, point);
}

export const unbuildableTower = defineCheck({
  code: 'unbuildable-tower',
  severity: 'warning',
  find: (level) => [...level.towers.entries()].filter(([, tower]) => isOnUnbuildableTile(level, tower)),
  describe: ([index, { id, x, y }], level) => ({
    text: `Tower ${index + 1} stands on ${tileAt(level, cellAt({ x, y }))?.name || 'a tile'}, where nothing can be built.`,
    ...atTower(level, index),
    fix: deleting('Delete the tower', 'tower', id),
  }),
});

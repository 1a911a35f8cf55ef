import type { Point } from '../geometry.ts';
import type { Level, TileType, Tiles } from '../schema.ts';
import { NO_TILE, onMap, rowSymbols, tileIndexes } from '../tiles.ts';
import { freeName } from '../wording.ts';

export const GRASS: TileType = { symbol: '.', name: 'Grass', color: '#6aa35a', walkable: false, buildable: true };
export const ROAD: TileType = { symbol: '#', name: 'Road', color: '#d6b981', walkable: true, buildable: false };

export const STARTER_TILE_TYPES: TileType[] = [
  GRASS,
  ROAD,
  { symbol: '~', name: 'Water', color: '#4d9bc9', walkable: false, buildable: false },
  { symbol: 'T', name: 'Forest', color: '#3f7d4b', walkable: false, buildable: false },
  { symbol: '^', name: 'Rock', color: '#8d948f', walkable: false, buildable: false },
];

/** The level's tile types, or the ones it will get with its first tile. */
export function tileTypesOf(level: Level): TileType[] {
  return level.tiles?.types ?? STARTER_TILE_TYPES;
}

function tilesOf({ tiles, grid }: Level): Tiles {
  return tiles ?? { types: STARTER_TILE_TYPES, rows: Array<string>(grid.height).fill(NO_TILE.repeat(grid.width)) };
}

export function paintCells(level: Level, cells: Iterable<Point>, symbol: string): Level {
  if (!level.tiles && symbol === NO_TILE) return level;
  const { types, rows } = tilesOf(level);
  const painted = new Map<number, string[]>();
  for (const cell of cells) {
    if (!onMap(level, cell)) continue;
    if (!painted.has(cell.y)) painted.set(cell.y, rowSymbols(rows[cell.y], level.grid.width));
    painted.get(cell.y)![cell.x] = symbol;
  }
  if (painted.size === 0) return level;
  const length = Math.max(rows.length, level.grid.height);
  const row = (y: number): string => painted.get(y)?.join('') ?? rows[y] ?? NO_TILE.repeat(level.grid.width);
  return { ...level, tiles: { types, rows: Array.from({ length }, (_, y) => row(y)) } };
}

/** The cells like `start` that are joined to it side by side. Two tile types are alike if `keyOf` is the same for them. */
export function regionAt(level: Level, start: Point, keyOf: (type: TileType) => unknown = (type) => type): Point[] {
  if (!onMap(level, start)) return [];
  const { width } = level.grid;
  const indexes = tileIndexes(level);
  const keys = tileTypesOf(level).map(keyOf);
  const key = keys[indexes[start.y * width + start.x]!];
  const seen = new Uint8Array(indexes.length);
  const region: Point[] = [];
  const visit = (x: number, y: number): void => {
    const i = y * width + x;
    if (!onMap(level, { x, y }) || seen[i] || keys[indexes[i]!] !== key) return;
    seen[i] = 1;
    region.push({ x, y });
  };
  visit(start.x, start.y);
  for (const { x, y } of region) {
    visit(x + 1, y);
    visit(x - 1, y);
    visit(x, y + 1);
    visit(x, y - 1);
  }
  return region;
}

export function isSymbolTaken(level: Level, symbol: string): boolean {
  const { types, rows } = tilesOf(level);
  return types.some((type) => type.symbol === symbol) || rows.some((row) => row.includes(symbol));
}

/** Adds a type, under another symbol if its own is taken. It is the last of the level's types. */
export function addTileType(level: Level, type: TileType): Level {
  const { types, rows } = tilesOf(level);
  let { symbol } = type;
  for (let code = 0x61; isSymbolTaken(level, symbol); code = code === 0x7a ? 0xc0 : code + 1)
    symbol = String.fromCodePoint(code);
  return { ...level, tiles: { rows, types: [...types, { ...type, symbol, name: freeName(type.name, types) }] } };
}

/** Changes a type. Its cells follow a new symbol. */
export function patchTileType(level: Level, symbol: string, patch: Partial<TileType>): Level {
  const { types, rows } = tilesOf(level);
  return {
    ...level,
    tiles: {
      types: types.map((type) => (type.symbol === symbol ? { ...type, ...patch } : type)),
      rows: patch.symbol === undefined ? rows : rows.map((row) => row.split(symbol).join(patch.symbol)),
    },
  };
}

export function removeTileType(level: Level, symbol: string): Level {
  const { types, rows } = tilesOf(level);
  return {
    ...level,
    tiles: {
      types: types.filter((type) => type.symbol !== symbol),
      rows: rows.map((row) => row.replaceAll(symbol, NO_TILE)),
    },
  };
}

import type { GridSize } from '../../level/cells.ts';
import { STARTER_TILE_TYPES } from '../../level/edits/tiles.ts';
import type { TileType, Tiles } from '../../level/schema.ts';
import { NO_TILE } from '../../level/tiles.ts';
import { countsOf } from '../collections.ts';
import { formatCount, type Warn } from '../message.ts';
import type { Choices } from './choices.ts';
import type { FoundLayer, FoundTile, Survey } from './survey.ts';

/** A longer palette is of no use to a designer. */
const MOST_TYPES = 200;
export const EMPTY = 0;
export const GROUND_NAME = 'Ground';
const OTHER_NAMES = { road: 'Other road', ground: 'Other tiles' };
const [GRASS, ROAD] = ['.', '#'].map((symbol) => STARTER_TILE_TYPES.find((type) => type.symbol === symbol)!);

/** Letters and digits, then the letters from À on. */
const SYMBOLS = [
  ...Array.from('abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'),
  ...Array.from({ length: MOST_TYPES }, (_, i) => String.fromCodePoint(0xc0 + i)).filter((s) => /\p{L}/u.test(s)),
];

/** A slightly lighter or darker `#rrggbb`, so that road reads as road however many tiles make it up. */
function variantOf(color: string, number: number): string {
  const shift = number === 0 ? 0 : ((number * 7) % 25) - 14;
  return color.replace(/\w\w/g, (channel) => (parseInt(channel, 16) + shift).toString(16));
}

/** Whether it stands for all the tiles that were too rare to get a type each. */
export function isOtherType({ name }: TileType): boolean {
  return name === OTHER_NAMES.road || name === OTHER_NAMES.ground;
}

/** Adds a type for a tile to the list, like the `exported` one if it had any, and gives it. */
export function addTileType(
  types: TileType[],
  tile: FoundTile,
  isRoad: boolean,
  hasRoad: boolean,
  exported?: TileType,
): TileType {
  const isFull = types.length >= MOST_TYPES;
  const name = isFull ? OTHER_NAMES[isRoad ? 'road' : 'ground'] : tile.name;
  const other = isFull && types.findLast((type) => type.name === name);
  if (other) return other;
  const usual = isRoad ? ROAD! : GRASS!;
  const taken = new Set(types.map((type) => type.symbol));
  const symbol = [exported?.symbol ?? usual.symbol, ...SYMBOLS].find((each) => !taken.has(each))!;
  const own = isFull || (hasRoad && tile.colorIsMadeUp) ? undefined : tile.color;
  const color = own ?? (hasRoad ? variantOf(usual.color!, SYMBOLS.indexOf(symbol) + 1) : undefined);
  const type = { name, ...(color && { color }), walkable: isRoad || !hasRoad, buildable: !isRoad, ...exported, symbol };
  types.push(type);
  return type;
}

/** A layer as the level's tiles, or none where no cell would get one. */
export function tilesFrom(layer: FoundLayer, size: GridSize, choices: Choices, warn: Warn): Tiles | undefined {
  const road = new Set(choices.road);
  const counts = countsOf(layer.cells);
  const hasRoad = choices.road.some((value) => counts.has(value));
  const values = [...counts.keys()]
    .filter((value) => road.has(value) || (choices.keepGround && (value !== EMPTY || hasRoad)))
    .toSorted((a, b) => counts.get(b)! - counts.get(a)!);
  // The type for rare road comes before the one for rare ground.
  const rare = values.splice(MOST_TYPES).toSorted((a, b) => Number(road.has(b)) - Number(road.has(a)));
  if (values.length === 0) return undefined;

  const types: TileType[] = [];
  const found = new Map(layer.tiles.map((tile) => [tile.value, tile]));
  const symbolOf = new Map<number, string>();
  for (const value of values.concat(rare)) {
    const tile = found.get(value) ?? { value, name: value === EMPTY ? GROUND_NAME : `Tile ${value}` };
    symbolOf.set(value, addTileType(types, tile, road.has(value), hasRoad).symbol);
  }
  if (rare.length > 0) {
    warn(
      `The layer has ${formatCount(values.length + rare.length)} kinds of tile. All but the commonest ${MOST_TYPES} were merged.`,
    );
  }

  return { types, rows: rowsOf(layer, size, symbolOf) };
}

/** The tiles of the level that a map was exported from, or none where others have been painted since. */
export function originalTiles(
  layer: FoundLayer,
  known: Survey['tileTypes'],
  size: GridSize,
  choices: Choices,
): Tiles | undefined {
  if (!known || !choices.keepGround || !layer.tiles.every(({ value }) => known.has(value))) return undefined;
  const road = new Set(choices.road);
  const overruled = new Set(
    layer.tiles.filter(({ value, likelyRoad }) => road.has(value) !== Boolean(likelyRoad)).map(({ value }) => value),
  );
  const types = [...known].map(([value, type]) =>
    overruled.has(value) ? { ...type, walkable: road.has(value), buildable: !road.has(value) } : type,
  );
  return { types, rows: rowsOf(layer, size, new Map([...known].map(([value, { symbol }]) => [value, symbol]))) };
}

function rowsOf(layer: FoundLayer, { width, height }: GridSize, symbolOf: ReadonlyMap<number, string>): string[] {
  return Array.from({ length: height }, (_, y) => {
    const symbols: string[] = [];
    for (let x = 0; x < width; x++) symbols.push(symbolOf.get(layer.cells[y * width + x] ?? EMPTY) ?? NO_TILE);
    return symbols.join('');
  });
}

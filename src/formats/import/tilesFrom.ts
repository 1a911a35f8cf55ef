import type { GridSize } from '../../level/cells.ts';
import { STARTER_TILE_TYPES } from '../../level/edits/tiles.ts';
import type { TileType, Tiles } from '../../level/schema.ts';
import { NO_TILE } from '../../level/tiles.ts';
import { formatCount } from '../message.ts';
import type { Choices, FoundLayer, Survey } from './survey.ts';

/** A longer palette is of no use to a designer. */
const MOST_TYPES = 200;
const EMPTY = 0;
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

/** A layer as the level's tiles, or none where no cell would get one. */
export function tilesFrom(
  layer: FoundLayer,
  size: GridSize,
  choices: Choices,
  warn: (text: string) => void,
): Tiles | undefined {
  const road = new Set(choices.road);
  const counts = new Map<number, number>();
  for (const value of layer.cells) counts.set(value, (counts.get(value) ?? 0) + 1);
  const hasRoad = choices.road.some((value) => counts.has(value));
  const values = [...counts.keys()]
    .filter((value) => road.has(value) || (choices.keepGround && (value !== EMPTY || hasRoad)))
    .toSorted((a, b) => counts.get(b)! - counts.get(a)!);
  if (values.length === 0) return undefined;

  const types: TileType[] = [];
  let lettered = 0;
  const addType = (name: string, color: string | undefined, isRoad: boolean): string => {
    const usual = isRoad ? ROAD! : GRASS!;
    const symbol = types.some((type) => type.symbol === usual.symbol) ? SYMBOLS[lettered++]! : usual.symbol;
    const shown = color ?? (hasRoad ? variantOf(usual.color!, symbol === usual.symbol ? 0 : lettered) : undefined);
    types.push({ symbol, name, ...(shown && { color: shown }), walkable: isRoad || !hasRoad, buildable: !isRoad });
    return symbol;
  };

  const found = new Map(layer.tiles.map((tile) => [tile.value, tile]));
  const symbolOf = new Map<number, string>();
  for (const value of values.slice(0, MOST_TYPES)) {
    const tile = found.get(value);
    const name = tile?.name ?? (value === EMPTY ? 'Ground' : `Tile ${value}`);
    symbolOf.set(value, addType(name, hasRoad && tile?.colorIsMadeUp ? undefined : tile?.color, road.has(value)));
  }
  const rare = values.slice(MOST_TYPES);
  for (const isRoad of [true, false]) {
    const merged = rare.filter((value) => road.has(value) === isRoad);
    if (merged.length === 0) continue;
    const symbol = addType(isRoad ? 'Other road' : 'Other tiles', undefined, isRoad);
    for (const value of merged) symbolOf.set(value, symbol);
  }
  if (rare.length > 0) {
    warn(`The layer has ${formatCount(values.length)} kinds of tile. All but the commonest ${MOST_TYPES} were merged.`);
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

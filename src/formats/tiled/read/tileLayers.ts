import { distinctNames } from '../../../level/distinctNames.ts';
import { counted } from '../../../level/wording.ts';
import type { FoundLayer, FoundTile } from '../../import/survey.ts';
import { formatCount, listing, quote } from '../../message.ts';
import { isReserved } from '../../notes.ts';
import { Refusal, type Report } from '../../read/report.ts';
import { COLOR_PROPERTY, fromTiledColor } from '../conventions.ts';
import { forEachShownTile, screenToCells, type Space } from './space.ts';
import { checkUnpackedSize, TILE_BITS, type TileLayer } from './tileData.ts';
import type { Tile, TileLookup } from './tilesets.ts';
import { isOn, saysRoad } from '../../import/vocabulary.ts';

/** Each kind of tile costs far more memory than the four bytes that name it. */
const MOST_TILE_KINDS = 65_536;

export function findLayers(layers: TileLayer[], space: Space, tileAt: TileLookup, report: Report): FoundLayer[] {
  const painted = layers.filter(({ chunks }) => chunks.some(({ gids }) => gids.some(Boolean)));
  if (!painted[0]) return [];
  const { offset } = painted[0].node;
  checkUnpackedSize(painted.length * space.width * space.height, offset);

  const known = new Map<number, FoundTile>();
  function tileOf(value: number): FoundTile {
    if (known.size > MOST_TILE_KINDS) {
      throw new Refusal(`The map is past the limit of ${formatCount(MOST_TILE_KINDS)} different tiles.`, offset);
    }
    if (!known.has(value)) known.set(value, describeTile(value, known.size, tileAt));
    return known.get(value)!;
  }
  function tilesIn(cells: Uint32Array, onRoadLayer: (value: number) => boolean): FoundTile[] {
    const tiles = new Map<number, FoundTile>();
    for (const value of cells) if (value !== 0 && !tiles.has(value)) tiles.set(value, tileOf(value));
    return [...tiles.values()]
      .map((tile) => ({ ...tile, likelyRoad: tile.likelyRoad ?? onRoadLayer(tile.value) }))
      .toSorted((a, b) => a.value - b.value);
  }

  const distinct = distinctNames();
  const allName = painted.length > 1 ? distinct('All layers') : '';
  const topmost = new Uint32Array(space.width * space.height);
  const onlyOnRoads = new Map<number, boolean>();
  const found = painted.map((layer) => {
    const cells = cellsOf(layer, space, report);
    // A full layer holds the ground too, whatever it is called.
    const isRoad = saysRoad(layer.name) && cells.includes(0);
    const tiles = tilesIn(cells, () => isRoad);
    if (layer.visible) {
      for (let i = 0; i < cells.length; i++) topmost[i] = cells[i] || topmost[i]!;
      for (const { value } of tiles) onlyOnRoads.set(value, isRoad && (onlyOnRoads.get(value) ?? true));
    }
    return { name: distinct(layer.visible ? layer.name : `${layer.name} (hidden)`), cells, tiles };
  });
  if (!allName) return found;
  return [
    { name: allName, isMerged: true, cells: topmost, tiles: tilesIn(topmost, (value) => onlyOnRoads.get(value)!) },
    ...found,
  ];
}

const READ_PROPERTY = /^((is_?)?walkable|buildable|color|type|kind|name|terrain)$/i;

/** A level's tile type has no properties of the game's own. */
export function reportTileLosses(layers: FoundLayer[], tileAt: TileLookup, report: Report): void {
  const keys = layers.flatMap(({ tiles }) =>
    tiles.flatMap(({ value }) => Object.keys(tileAt(value)?.properties ?? {})),
  );
  const lost = [...new Set(keys)].filter((key) => !READ_PROPERTY.test(key) && !saysRoad(key) && !isReserved(key));
  if (lost.length > 0) report.warnOfFile(`Left out the tiles' custom properties ${listing(lost)}.`);
}

function cellsOf(layer: TileLayer, space: Space, report: Report): Uint32Array {
  const { left, top, width, height } = space;
  const cells = new Uint32Array(width * height);
  let outside = 0;
  forEachShownTile(layer, space, (x, y, gid) => {
    if (x < left || y < top || x >= left + width || y >= top + height) outside++;
    else cells[(y - top) * width + x - left] = gid & TILE_BITS;
  });
  const warn = (text: string): void => report.warn(layer.node.offset, () => `Layer ${quote(layer.name)} ${text}.`);
  if (outside > 0) warn(`has ${counted(outside, 'tile')} off the map, left out`);
  const shift = screenToCells(space, layer.shift);
  if (shift.x % 1 !== 0 || shift.y % 1 !== 0)
    warn('is offset by part of a cell, so each tile counts for the nearest cell');
  return cells;
}

function describeTile(value: number, index: number, tileAt: TileLookup): FoundTile {
  const tile = tileAt(value);
  if (!tile) return { value, name: `Tile ${value}`, color: calmColor(index), colorIsMadeUp: true };
  const likelyRoad = roadVerdict(tile);
  return {
    value,
    name: tile.type || `${tile.tileset.name} ${tile.id}`,
    color: fromTiledColor(tile.properties[COLOR_PROPERTY]) ?? calmColor(index),
    colorIsMadeUp: !fromTiledColor(tile.properties[COLOR_PROPERTY]),
    ...(likelyRoad === undefined ? {} : { likelyRoad }),
    ...(tile.picture ? { picture: tile.picture } : {}),
  };
}

/** What the tile says of itself, if anything. */
function roadVerdict({ type, properties }: Tile): boolean | undefined {
  const entries = Object.entries(properties);
  const flag = (says: (name: string) => boolean): boolean | undefined => {
    const value = entries.find(([name]) => says(name))?.[1];
    return value === undefined ? undefined : isOn(value);
  };
  const stated = flag(saysRoad);
  if (stated !== undefined) return stated;
  const walkable = flag((name) => /^(is_?)?walkable$/i.test(name));
  if (walkable === false) return false;
  const kinds = entries.filter(([name]) => /^(type|kind|name|terrain)$/i.test(name)).map(([, kind]) => String(kind));
  return [type, ...kinds].some(saysRoad) || (walkable && properties['buildable'] !== true) || undefined;
}

/** Muted, and a golden angle apart in hue from the one before, starting at green. */
function calmColor(index: number): string {
  const hue = (110 + index * 137.508) % 360;
  const lightness = [0.42, 0.52, 0.35][index % 3]!;
  const channel = (phase: number): string => {
    const intensity = lightness + 0.12 * Math.cos(((hue - phase) * Math.PI) / 180);
    return Math.round(intensity * 255).toString(16);
  };
  return `#${channel(0)}${channel(120)}${channel(240)}`;
}

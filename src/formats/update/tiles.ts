import type { Point } from '../../level/geometry.ts';
import type { Level, Tiles, TileType } from '../../level/schema.ts';
import { NO_TILE, onMap, rowSymbols, tileAt } from '../../level/tiles.ts';
import { counted } from '../../level/wording.ts';
import { countsOf } from '../collections.ts';
import { defaultChoices } from '../import/choices.ts';
import type { FoundLayer, FoundTile, Survey } from '../import/survey.ts';
import { addTileType, GROUND_NAME, isOtherType, originalTiles, tilesFrom } from '../import/tilesFrom.ts';
import { listing } from '../message.ts';
import { agree, type Account } from './account.ts';
import { commonestUnder, isNamedByMap, isRoadType, matchTiles, type Overlap } from './matchTiles.ts';
import { fillingGaps } from './roadGaps.ts';

export interface TileScene {
  survey: Survey;
  layer: FoundLayer;
  /** The level before the update, and how far the map has shifted from it. */
  before: Level;
  shift: Point;
  /** The cells that the map's own paths cross. */
  walked: Point[];
  /** Whether the map has changed in anything but its tiles. */
  hasNews: boolean;
}

/** What an import calls a tile that the map has no name for, but not the editor a new one. */
const NUMBERED = /^(?!New tile).* \d+$/;

function firstTiles(level: Level, { survey, layer, before }: TileScene, account: Account): Level {
  const choices = defaultChoices(survey);
  // With art and no tiles, the designer has chosen no road.
  if (before.background) return level;
  const tiles =
    originalTiles(layer, survey.tileTypes, level.grid, choices) ??
    tilesFrom(layer, level.grid, { ...choices, keepGround: !level.background }, (text) => account.notes.push(text));
  if (tiles) account.changes.push(`Adds the map's tiles, of ${counted(tiles.types.length, 'type')}.`);
  return tiles ? { ...level, tiles } : level;
}

/** Lays the map's tiles, each as the type that stood for it, with all that the designer has set on that type. */
export function updateTiles(level: Level, scene: TileScene, account: Account): Level {
  if (!level.tiles) return firstTiles(level, scene, account);
  const { survey, layer, before, shift } = scene;
  const { width, height } = level.grid;
  const overlap: Overlap = new Map();
  const had = Array.from(layer.cells, (value, i) => {
    const cell = { x: (i % width) - shift.x, y: Math.floor(i / width) - shift.y };
    const type = tileAt(before, cell);
    if (onMap(before, cell)) {
      const under = overlap.get(value) ?? new Map<TileType | undefined, number>();
      overlap.set(value, under.set(type, (under.get(type) ?? 0) + 1));
    }
    return type;
  });
  const sizes = countsOf(layer.cells);
  const walkedCells = new Set(scene.walked.map(({ x, y }) => y * width + x));
  const walked = countsOf([...walkedCells].map((i) => layer.cells[i]!));

  const types = [...level.tiles.types];
  const hasRoad = types.some(isRoadType);
  const seemsRoad = ({ value, likelyRoad }: FoundTile): boolean =>
    likelyRoad === true || (hasRoad && 2 * (walked.get(value) ?? 0) > sizes.get(value)!);
  const pairs = matchTiles(types, layer.tiles, overlap, survey, seemsRoad);
  const typeOf = new Map([...pairs].map(([type, value]) => [value, type]));
  const isPaintedHere = (type: TileType): boolean =>
    !pairs.has(type) &&
    !(isNamedByMap(type, survey) || NUMBERED.test(type.name) || isOtherType(type) || type.name === GROUND_NAME);
  const painted = new Set(types.filter(isPaintedHere));

  const unknown = layer.tiles.filter(({ value }) => !typeOf.has(value));
  const bareCells = unknown.reduce((sum, { value }) => sum + (overlap.get(value)?.get(undefined) ?? 0), 0);
  const isRoadOnly =
    bareCells > 0 && ([...pairs.keys()].every(isRoadType) || 2 * bareCells > width * height) && !survey.tileTypes;
  const hasMoved = (type: TileType | undefined, i: number): boolean =>
    !painted.has(type!) && !(type && isOtherType(type)) && type !== typeOf.get(layer.cells[i]!);
  const hasNews = scene.hasNews || had.some(hasMoved);
  const shown = new Set(layer.cells.filter((_, i) => !painted.has(had[i]!)));
  const road = new Set([...pairs].flatMap(([type, value]) => (isRoadType(type) ? value : [])));
  // With no path in the map, only the road itself shows which new tiles are part of it.
  const gapFillers = fillingGaps(layer, width, road, new Set(walked.size > 0 ? [] : unknown.map(({ value }) => value)));
  for (const tile of unknown.filter(({ value }) => shown.has(value))) {
    const under = commonestUnder(overlap, tile.value);
    // A tile that has taken the place of another, which is gone, is what that one was.
    const heirOf = under && !pairs.has(under) && !painted.has(under) ? under : undefined;
    const isRoad = seemsRoad(tile) || gapFillers.has(tile.value) || (heirOf !== undefined && isRoadType(heirOf));
    if (heirOf && isOtherType(heirOf)) typeOf.set(tile.value, heirOf);
    else if (!isRoadOnly || (isRoad && hasNews))
      typeOf.set(tile.value, addTileType(types, tile, isRoad, hasRoad || isRoad, survey.tileTypes?.get(tile.value)));
  }

  let changed = 0;
  const rows = Array.from({ length: height }, (_, y) => {
    const old = rowSymbols(level.tiles!.rows[y], width);
    const now = old.map((symbol, x) => {
      const [type, value] = [had[y * width + x], layer.cells[y * width + x]!];
      if (painted.has(type!)) return symbol;
      return typeOf.get(value)?.symbol ?? NO_TILE;
    });
    const differing = now.filter((symbol, x) => symbol !== old[x]).length;
    changed += differing;
    return differing > 0 ? now.join('') : (level.tiles!.rows[y] ?? '');
  });
  tell(level.tiles, types, changed, new Set(had.filter((type) => painted.has(type!)) as TileType[]), account);
  return changed > 0 ? { ...level, tiles: { types, rows } } : level;
}

function tell(old: Tiles, types: TileType[], changed: number, painted: Set<TileType>, account: Account): void {
  const names = (some: Iterable<TileType>): string => listing([...some].map(({ name, symbol }) => name || symbol));
  if (changed > 0) account.changes.push(`${counted(changed, 'cell gets', 'cells get')} another tile.`);
  for (const [what, isRoad] of [
    ['road', true],
    ['ground', false],
  ] as const) {
    const added = types.slice(old.types.length).filter((type) => isRoadType(type) === isRoad);
    if (added.length > 0)
      account.changes.push(`Adds the tile ${agree(added.length, 'type', 'types')} ${names(added)}, as ${what}.`);
  }
  if (painted.size > 0)
    account.notes.push(
      `The map has no tile for ${names(painted)}. Those cells stay, as they may have been painted in Marchline.`,
    );
}

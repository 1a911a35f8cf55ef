import type { Leg } from '../../core/internal.ts';
import { addTo } from '../addTo.ts';
import { cellsIn } from '../cells.ts';
import { flownOnly } from '../flights.ts';
import type { Point } from '../geometry.ts';
import { cellsUnder, legsByPath, networkOf } from '../network.ts';
import type { Level } from '../schema.ts';
import { NO_TILE, commonestTile, onMap, tileIndexes } from '../tiles.ts';
import { RoadWidths, WIDEST_ROAD, centredBand, commonestWidth } from './RoadWidths.ts';
import { GRASS, ROAD, addTileType, paintCells, tileTypesOf } from './tiles.ts';

/** The index of the type that is road, or -1. A bridge is walkable too, so the name counts first and then the use. */
function roadTypeOf(level: Level): number {
  const types = tileTypesOf(level);
  const cells = new Int32Array(types.length + 1);
  for (const index of tileIndexes(level)) cells[index + 1]!++;
  const isNamed = (i: number): boolean => /road|path/i.test(types[i]!.name);
  const walkable = [...types.keys()].filter((i) => types[i]!.walkable);
  const [likeliest = -1] = walkable.toSorted(
    (a, b) => +types[a]!.buildable - +types[b]!.buildable || +isNamed(b) - +isNamed(a) || cells[b + 1]! - cells[a + 1]!,
  );
  return likeliest;
}

/** Tells the walkable types that were put there on purpose, such as a bridge, from road and open ground. */
function crossingTest(level: Level, road: number): (type: number) => boolean {
  const types = tileTypesOf(level);
  const ground = commonestTile(level, road);
  return (type) => type >= 0 && type !== road && types[type]!.walkable && !(type === ground && types[type]!.buildable);
}

function wholeMap({ grid }: Level): Point[] {
  return cellsIn({ left: 0, top: 0, right: grid.width, bottom: grid.height }, grid);
}

function pave(level: Level, cells: Point[], road = roadTypeOf(level)): Level {
  if (road < 0) return pave(addTileType(level, ROAD), cells);
  const indexes = tileIndexes(level);
  const isCrossing = crossingTest(level, road);
  const bare = cells.filter((cell) => onMap(level, cell) && !isCrossing(indexes[cell.y * level.grid.width + cell.x]!));
  return paintCells(level, bare, tileTypesOf(level)[road]!.symbol);
}

/** Flyers need no road, so their own legs get one only when nothing else is asked for. */
function roadLegs(level: Level, asked: readonly Leg[] = networkOf(level).legs): readonly Leg[] {
  const flown = flownOnly(level);
  const walked = asked.filter(({ from }) => !flown.has(from));
  return walked.length > 0 ? walked : asked;
}

export function paveLegs(level: Level, legs: readonly Leg[]): Level {
  return pave(
    level,
    legs.flatMap((leg) => cellsUnder(level, leg)),
  );
}

/** Paints road under these paths. A bare map gets grass around it, and road under every path. */
export function paintRoad(level: Level, pathIds: readonly string[]): Level {
  // Any path left on the new grass would be a problem at once.
  if (!level.tiles)
    return paveLegs(level.background ? level : paintCells(level, wholeMap(level), GRASS.symbol), roadLegs(level));
  const wanted = new Set(pathIds);
  const asked = legsByPath(level).flatMap((legs, path) => (wanted.has(level.paths[path]!.id) ? legs : []));
  return paveLegs(level, roadLegs(level, asked));
}

/** Turns road back into the tile on both its sides, so that a lake closes again; or else into the commonest tile. */
function clearRoad(level: Level, road: number, cells: Point[]): Level {
  const indexes = tileIndexes(level);
  const { width } = level.grid;
  const isCrossing = crossingTest(level, road);
  const beside = ({ x, y }: Point, dx: number, dy: number): number | undefined => {
    for (let step = 1; step <= WIDEST_ROAD && x + dx * step >= 0 && x + dx * step < width; step++) {
      const index = indexes[(y + dy * step) * width + x + dx * step];
      if (index !== road) return index === undefined || isCrossing(index) ? undefined : index;
    }
    return undefined;
  };
  const ground = commonestTile(level, road);
  const byType = new Map<number, Point[]>();
  for (const cell of cells) {
    const [left, above] = [beside(cell, -1, 0), beside(cell, 0, -1)];
    const type =
      (left === beside(cell, 1, 0) ? left : undefined) ?? (above === beside(cell, 0, 1) ? above : undefined) ?? ground;
    addTo(byType, type, cell);
  }
  return [...byType].reduce(
    (cleared, [type, some]) => paintCells(cleared, some, tileTypesOf(level)[type]?.symbol ?? NO_TILE),
    level,
  );
}

/** Clears the road that no path follows, and lays it where a path has none, as wide as it was. */
export function repaintRoad(level: Level): Level {
  const road = roadTypeOf(level);
  if (road < 0) return paveLegs(level, roadLegs(level));
  const { width } = level.grid;
  const indexes = tileIndexes(level);
  const old = wholeMap(level).filter((_, i) => indexes[i] === road);
  const widths = new RoadWidths(level.grid, old);
  const indexOf = ({ x, y }: Point): number => y * width + x;

  const isCrossing = crossingTest(level, road);
  const legs = roadLegs(level).map((leg) =>
    cellsUnder(level, leg).filter((cell) => !isCrossing(indexes[indexOf(cell)]!)),
  );
  const kept = new Set(legs.flatMap((cells) => widths.roadAlong(cells).map(indexOf)));
  const stale = old.filter((cell) => !kept.has(indexOf(cell)));
  // A leg that has moved takes the width of the road that it left, and a new one that of the road beside it.
  const nearbyWidth = widths.nearestAmong(stale.length > 0 ? stale : old);
  const laid = legs.flatMap((cells) => {
    const bare = cells.filter((cell) => widths.at(cell) === 0);
    if (bare.length === 0) return [];
    const hasMoved = bare.length * 2 > cells.length;
    const band = hasMoved ? centredBand(commonestWidth(bare.map(nearbyWidth))) : widths.bandUnder(cells);
    return bare.flatMap((cell) => widths.newRoadAcross(cell, band));
  });
  return pave(clearRoad(level, road, stale), laid, road);
}

/** Tells of the obstacles, such as water, that lost cells between two states of a level. */
export function pavingEffects(before: Level, after: Level): string[] {
  if (before.tiles === after.tiles) return [];
  const was = tileIndexes(before);
  const now = tileIndexes(after);
  const lost = new Set(was.filter((type, i) => type !== now[i]));
  const covered = tileTypesOf(before).filter((type, i) => lost.has(i) && !type.walkable && !type.buildable);
  return covered.length > 0
    ? [`The road now runs over ${covered.map((type) => type.name || type.symbol).join(' and ')}.`]
    : [];
}

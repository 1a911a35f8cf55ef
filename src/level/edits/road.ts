import { legPoints } from '../../core/internal.ts';
import { cellsAlong, cellsIn } from '../cells.ts';
import type { Point } from '../geometry.ts';
import { idsOf } from '../kinds/lists.ts';
import { networkOf, ownerOf } from '../network.ts';
import type { Level, TileType } from '../schema.ts';
import { NO_TILE, commonestTile, tileIndexes } from '../tiles.ts';
import { GRASS, ROAD, addTileType, paintCells, tileTypesOf } from './tiles.ts';

function roadTypeOf(level: Level): TileType | undefined {
  const walkable = tileTypesOf(level).filter((type) => type.walkable);
  return walkable.find((type) => !type.buildable) ?? walkable[0];
}

function wholeMap({ grid }: Level): Point[] {
  return cellsIn({ left: 0, top: 0, right: grid.width, bottom: grid.height }, grid);
}

/** Paints road under these paths. A bare map gets grass around it, and road under every path. */
export function paintRoad(level: Level, pathIds: readonly string[]): Level {
  // Any path left on the new grass would be a problem at once.
  const wanted = new Set(level.tiles ? pathIds : idsOf(level.paths));
  const cells = networkOf(level)
    .legs.filter((leg) => !leg.from.teleport && wanted.has(level.paths[ownerOf(level, leg)]!.id))
    .map(legPoints)
    .flatMap((points) => points.slice(1).flatMap((point, i) => cellsAlong(points[i]!, point, level.grid)));
  const grassed = level.tiles || level.background ? level : paintCells(level, wholeMap(level), GRASS.symbol);
  const typed = roadTypeOf(grassed) ? grassed : addTileType(grassed, ROAD);
  return paintCells(typed, cells, roadTypeOf(typed)!.symbol);
}

/** How far across a road to look for its two sides. */
const WIDEST_ROAD = 3;

/** Turns road back into the tile on both its sides, so that a lake closes again; or else into the commonest tile. */
function clearRoad(level: Level): Level {
  const types = tileTypesOf(level);
  const road = types.findIndex((type) => type === roadTypeOf(level));
  if (road < 0) return level;
  const indexes = tileIndexes(level);
  const { width } = level.grid;
  const beside = ({ x, y }: Point, dx: number, dy: number): number | undefined => {
    for (let step = 1; step <= WIDEST_ROAD && x + dx * step >= 0 && x + dx * step < width; step++) {
      const index = indexes[(y + dy * step) * width + x + dx * step];
      if (index !== road) return index;
    }
    return undefined;
  };
  const ground = commonestTile(level, road);
  const byType = new Map<number, Point[]>();
  for (const cell of wholeMap(level).filter((_, i) => indexes[i] === road)) {
    const [left, above] = [beside(cell, -1, 0), beside(cell, 0, -1)];
    const type =
      (left === beside(cell, 1, 0) ? left : undefined) ?? (above === beside(cell, 0, 1) ? above : undefined) ?? ground;
    (byType.get(type) ?? byType.set(type, []).get(type)!).push(cell);
  }
  return [...byType].reduce(
    (cleared, [type, cells]) => paintCells(cleared, cells, types[type]?.symbol ?? NO_TILE),
    level,
  );
}

/** Paints the road afresh under every path, and nowhere else. */
export function repaintRoad(level: Level): Level {
  return paintRoad(clearRoad(level), idsOf(level.paths));
}

/** The names of the obstacles, such as water, that lost cells between two states of a level. */
export function obstaclesCovered(before: Level, after: Level): string[] {
  const was = tileIndexes(before);
  const now = tileIndexes(after);
  const lost = new Set(was.filter((type, i) => type !== now[i]));
  return tileTypesOf(before).flatMap((type, i) =>
    lost.has(i) && !type.walkable && !type.buildable ? type.name || type.symbol : [],
  );
}

import { translate, type Point } from '../../level/geometry.ts';
import { roadOf } from '../../level/problems/checks/onRoad.ts';
import type { Level } from '../../level/schema.ts';
import type { FoundLayer } from './survey.ts';

/** The part of a tile's cells that must lie on a path or beside one. */
const NEARLY_ALL = 0.8;
const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));

/** The tiles that a level's paths run on, if all of them keep to the paths as a road does. */
export function roadUnderPaths(level: Level, { cells }: FoundLayer): number[] {
  const { width } = level.grid;
  const road = roadOf(level);
  const placeOf = (at: number): Point => ({ x: at % width, y: Math.floor(at / width) });
  const under = new Map<number, { all: number; near: number }>();
  cells.forEach((value, at) => road.isOnRoad(placeOf(at)) && under.set(value, { all: 0, near: 0 }));
  cells.forEach((value, at) => {
    const counts = under.get(value);
    if (!counts) return;
    counts.all++;
    if (AROUND.some((step) => road.isOnRoad(translate(placeOf(at), step)))) counts.near++;
  });
  const isRoad = !under.has(0) && [...under.values()].every(({ all, near }) => near >= NEARLY_ALL * all);
  // On a map of one tile, that tile is the ground.
  return isRoad && cells.some((value) => !under.has(value)) ? [...under.keys()] : [];
}

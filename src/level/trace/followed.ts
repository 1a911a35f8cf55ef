import { cellsAlong } from '../cells.ts';
import { cellsUnder, legsByPath } from '../network.ts';
import type { Level, Path } from '../schema.ts';
import { onMap } from '../tiles.ts';

type IsRoad = (x: number, y: number) => boolean;

/** Numbers each connected road from 1, and gives the number of each cell's road, or 0, and each road's size. */
function numberRoads({ grid: { width, height } }: Level, isRoad: IsRoad): { roads: Int32Array; sizes: number[] } {
  const roads = new Int32Array(width * height);
  const sizes = [0];
  const found: number[] = [];
  const visit = (x: number, y: number): void => {
    if (x < 0 || y < 0 || x >= width || y >= height || roads[y * width + x] !== 0 || !isRoad(x, y)) return;
    roads[y * width + x] = sizes.length;
    found.push(y * width + x);
  };
  for (let start = 0; start < roads.length; start++) {
    visit(start % width, Math.floor(start / width));
    if (found.length === 0) continue;
    for (const cell of found) {
      const [x, y] = [cell % width, Math.floor(cell / width)];
      visit(x + 1, y);
      visit(x - 1, y);
      visit(x, y + 1);
      visit(x, y - 1);
    }
    sizes.push(found.splice(0).length);
  }
  return { roads, sizes };
}

/** The painted road without the connected parts that a path runs along, and those paths. One that only crosses does not count. */
export function withoutFollowedRoads(level: Level, isRoad: IsRoad): { isRoad: IsRoad; followers: Path[] } {
  if (level.paths.length === 0) return { isRoad, followers: [] };
  const { roads, sizes } = numberRoads(level, isRoad);
  const { width } = level.grid;
  const followed = new Set<number>();
  const followers = legsByPath(level).flatMap((legs, path) => {
    // The straight legs count too, as a smoothed path bows off the road that it was traced from.
    const straight = legs.flatMap(({ from, to }) => (from.teleport ? [] : cellsAlong(from, to, level.grid)));
    const curved = legs.flatMap((leg) => (leg.curve ? cellsUnder(level, leg) : []));
    const cells = new Set(
      [...straight, ...curved].filter((cell) => onMap(level, cell)).map(({ x, y }) => y * width + x),
    );
    const shared = new Map<number, number>();
    for (const cell of cells) shared.set(roads[cell]!, (shared.get(roads[cell]!) ?? 0) + 1);
    const own = [...shared].filter(
      ([road, count]) => road > 0 && count > 1 && 2 * count >= Math.min(straight.length - legs.length, sizes[road]!),
    );
    for (const [road] of own) followed.add(road);
    return own.length > 0 ? level.paths[path]! : [];
  });
  return { isRoad: (x, y) => isRoad(x, y) && !followed.has(roads[y * width + x]!), followers };
}

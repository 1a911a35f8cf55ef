import type { Setup } from '../../battle/internal.ts';
import { Mover, type ModelGroup, type Node, type Route } from '../../core/internal.ts';
import { addTo } from '../../level/addTo.ts';
import type { Point } from '../../level/geometry.ts';

const MOST_ROADS = 16;
const MOST_ROUTES_A_ROAD = 32;
const MOST_ENEMIES_ASKED = 64;
const MOST_SAMPLES = 6000;
const CELLS_A_SAMPLE = 0.4;
/** For an enemy that never leaves. */
const LONGEST_STAY_SECONDS = 120;

/** A point of a road, with the seconds that an average enemy spends there. */
export interface RoadSample extends Point {
  readonly seconds: number;
}

/** All the routes from one spawn. */
export interface Road {
  readonly groups: readonly ModelGroup[];
  /** That of the enemy whose walk was sampled. */
  readonly speed: number;
  readonly samples: readonly RoadSample[];
}

const enemiesIn = (groups: readonly ModelGroup[]): number => groups.reduce((sum, { count }) => sum + count, 0);

/** The busiest roads, each found by walking an enemy down it. */
export function roadsOf({ model }: Setup): Road[] {
  const bySpawn = new Map<Node, ModelGroup[]>();
  for (const group of model.groups.filter(({ count }) => count > 0)) {
    addTo(bySpawn, group.routeOf(0).start, group);
  }
  const busiest = [...bySpawn.values()].sort((a, b) => enemiesIn(b) - enemiesIn(a)).slice(0, MOST_ROADS);
  return busiest.map((groups) => {
    const walker = groups.reduce((a, b) => (b.speed > a.speed ? b : a));
    const shares = [...sharesOf(groups)];
    const most = MOST_SAMPLES / busiest.length / shares.length;
    return { groups, speed: walker.speed, samples: shares.flatMap((share) => walk(walker, ...share, most)) };
  });
}

function sharesOf(groups: readonly ModelGroup[]): Map<Route, number> {
  const counts = new Map<Route, number>();
  let all = 0;
  for (const group of groups) {
    for (let i = 0; i < Math.min(group.count, MOST_ENEMIES_ASKED) && counts.size < MOST_ROUTES_A_ROAD; i++, all++)
      counts.set(group.routeOf(i), (counts.get(group.routeOf(i)) ?? 0) + 1);
  }
  return new Map(Array.from(counts, ([route, count]) => [route, count / all]));
}

function walk(group: ModelGroup, route: Route, share: number, most: number): RoadSample[] {
  const { pace, speed } = group;
  const lap = pace.timeOf(route, speed) / pace.rate;
  const stay = lap < Infinity ? lap : LONGEST_STAY_SECONDS;
  const count = Math.max(1, Math.ceil(Math.min(most, (stay * speed) / CELLS_A_SAMPLE)));
  const mover = new Mover(route, group);
  return Array.from({ length: count }, (_, i) => {
    mover.stepTo(((i + 0.5) * stay) / count);
    mover.locate(0);
    return { x: mover.x, y: mover.y, seconds: (share * stay) / count };
  });
}

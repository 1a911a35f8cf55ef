import { walkedLength, type Leg, type Node } from '../../core/network.ts';
import type { Route } from '../../core/route.ts';
import type { Troop } from '../../core/troop.ts';
import { LIMITS } from '../../level/limits.ts';
import { networkOf } from '../../level/network.ts';
import { routesOf } from '../../level/routes.ts';
import type { Level } from '../../level/schema.ts';
import { nameOf } from '../../level/wording.ts';
import { checkLimit } from './PastLimit.ts';

const MOST_POINTS = 1_000_000;

interface Walk {
  start: Node;
  legs: Leg[];
  /** The index of the leg that follows the last, or -1 if the walk exits. */
  loopLeg: number;
}

export interface FlatRoute extends Walk {
  name: string;
  share: number;
  length: number;
}

/** The level's routes, and after them any other way that one of its enemies takes by lapping a loop. */
export class RouteTable {
  readonly routes: FlatRoute[] = [];
  /** How many of `routes` the editor does not list. */
  added = 0;
  private readonly level: Level;
  private readonly legNumbers: Map<Leg, number>;
  private readonly byLegs = new Map<string, number>();
  private readonly byRuns = new Map<string, number>();
  private points = 0;
  private choices = 0;

  constructor(level: Level) {
    this.level = level;
    this.legNumbers = new Map(networkOf(level).legs.map((leg, number) => [leg, number]));
    const { routes, tooMany } = routesOf(level);
    checkLimit(tooMany ? Infinity : routes.length, LIMITS.routes, 'routes');
    for (const { name, share, length, start, legs, loopLeg } of routes) {
      this.add({ name, share, length, start, legs, loopLeg });
    }
  }

  /** The index of each enemy's route. For an endless group, the pattern that repeats. */
  choicesOf(troop: Troop): number[] {
    troop.prepare(troop.count - 1);
    const count = troop.count === Infinity ? troop.journeys.length : troop.count;
    checkLimit((this.choices += count), LIMITS.enemies, 'enemies');
    const pattern = troop.journeys.map(({ route }) => this.indexOf(route));
    return Array.from({ length: count }, (_, enemy) => pattern[enemy % pattern.length]!);
  }

  // Most enemies repeat a route, and its runs tell that far sooner than its legs.
  private indexOf(route: Route): number {
    const key = this.keyOf({ start: route.start, legs: route.runs.map((run) => run.legs[0]!), loopLeg: route.loopRun });
    let index = this.byRuns.get(key);
    if (index === undefined) {
      checkLimit(route.legCount, MOST_POINTS, 'points in all');
      const walk = shortestWalk(route);
      index = this.byLegs.get(this.keyOf(walk)) ?? this.addLapping(walk);
      this.byRuns.set(key, index);
    }
    return index;
  }

  private addLapping(walk: Walk): number {
    checkLimit(this.routes.length + 1, LIMITS.routes, 'routes, with one for each way that enemies lap a loop');
    const name = `${nameOf(this.level.paths[walk.start.path]!)} (lapping ${++this.added})`;
    const length = walk.legs.reduce((sum, leg) => sum + walkedLength(leg), 0);
    return this.add({ ...walk, name, share: 0, length });
  }

  private add(route: FlatRoute): number {
    this.points += route.legs.reduce((sum, { curve }) => sum + (curve ? curve.length / 2 - 1 : 1), 1);
    checkLimit(this.points, MOST_POINTS, 'points in all');
    this.byLegs.set(this.keyOf(route), this.routes.length);
    return this.routes.push(route) - 1;
  }

  private keyOf({ start, legs, loopLeg }: Walk): string {
    return `${start.path} ${loopLeg} ${legs.map((leg) => this.legNumbers.get(leg)).join()}`;
  }
}

/** The same walk, with its loop begun as early as can be. */
function shortestWalk({ start, runs, loopLeg }: Route): Walk {
  const legs = runs.flatMap((run) => run.legs);
  for (; loopLeg > 0 && legs[loopLeg - 1] === legs.at(-1); loopLeg--) legs.pop();
  return { start, legs, loopLeg };
}

import type { Leg, ModelGroup, Route } from '../../core/internal.ts';
import { LIMITS } from '../../level/limits.ts';
import { networkOf } from '../../level/network.ts';
import { routesOf, type NamedRoute } from '../../level/routes.ts';
import type { Level } from '../../level/schema.ts';
import { nameOf } from '../../level/wording.ts';
import { checkLimit } from './PastLimit.ts';

const MOST_POINTS = 1_000_000;

/** The level's routes, and after them any other way that one of its enemies takes by lapping a loop. */
export class RouteTable {
  readonly routes: NamedRoute[] = [];
  /** How many of `routes` the editor does not list. */
  added = 0;
  private readonly level: Level;
  private readonly legNumbers: Map<Leg, number>;
  private readonly byLegs = new Map<string, number>();
  private readonly byRoute = new Map<Route, number>();
  private points = 0;
  private choices = 0;

  constructor(level: Level) {
    this.level = level;
    this.legNumbers = new Map(networkOf(level).legs.map((leg, number) => [leg, number]));
    const { routes, tooMany } = routesOf(level);
    checkLimit(tooMany ? Infinity : routes.length, LIMITS.routes, 'routes');
    for (const route of routes) this.add(route);
  }

  /** The index of each enemy's route. For an endless group, the pattern that repeats. */
  choicesOf(group: ModelGroup): number[] {
    const count = group.count === Infinity ? group.period(Infinity) : group.count;
    checkLimit((this.choices += count), LIMITS.enemies, 'enemies');
    return Array.from({ length: count }, (_, enemy) => this.indexOf(group.routeOf(enemy)));
  }

  private indexOf(route: Route): number {
    let index = this.byRoute.get(route);
    if (index === undefined) {
      checkLimit(route.legCount, MOST_POINTS, 'points in all');
      index = this.byLegs.get(this.keyOf(route)) ?? this.addLapping(route);
      this.byRoute.set(route, index);
    }
    return index;
  }

  private addLapping(route: Route): number {
    checkLimit(this.routes.length + 1, LIMITS.routes, 'routes, with one for each way that enemies lap a loop');
    const name = `${nameOf(this.level.paths[route.start.path]!)} (lapping ${++this.added})`;
    return this.add({ route, name, share: 0 });
  }

  private add(named: NamedRoute): number {
    this.points += flatten(named.route).legs.reduce((sum, { curve }) => sum + (curve ? curve.length / 2 - 1 : 1), 1);
    checkLimit(this.points, MOST_POINTS, 'points in all');
    this.byLegs.set(this.keyOf(named.route), this.routes.length);
    return this.routes.push(named) - 1;
  }

  private keyOf(route: Route): string {
    const { legs, loopLeg } = flatten(route);
    return `${route.start.path} ${loopLeg} ${legs.map((leg) => this.legNumbers.get(leg)).join()}`;
  }
}

/** A route's legs, with its loop begun as early as can be. `loopLeg` follows the last leg, and is -1 at an exit. */
export function flatten(route: Route): { legs: Leg[]; loopLeg: number } {
  const legs = route.legs();
  let loopLeg = route.loops ? route.legs(route.loopRun).length : -1;
  for (; loopLeg > 0 && legs[loopLeg - 1] === legs.at(-1); loopLeg--) legs.pop();
  return { legs, loopLeg };
}

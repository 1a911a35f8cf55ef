import { Dealer } from './dealer.ts';
import { Journey } from './journey.ts';
import type { GroupData } from './level-data.ts';
import type { Node } from './network.ts';
import { amount, fraction, GUARD, hashText, mix } from './numbers.ts';
import type { Pace } from './pace.ts';
import type { Roads } from './roads.ts';
import type { Route } from './route.ts';

/** Steps of this size round a circle never bunch up, however many are taken. */
const GOLDEN_STEP = (Math.sqrt(5) - 1) / 2;
// With time held under 1e9 seconds, these keep every index a whole number that a double can count by ones.
const LARGEST_COUNT = 1e15;
const SHORTEST_ENDLESS_INTERVAL = 1e-6;

/** What all the groups of a level share. */
export interface Ground {
  readonly pace: Pace;
  readonly roads: Roads;
  readonly seed: number;
}

/** Where one enemy is, and how far it has to go. */
export interface Whereabouts {
  x: number;
  y: number;
  heading: number;
  distanceToNext: number;
  distanceToExit: number;
}

/** A group made ready to walk. It knows nothing of when its wave starts. */
export class Troop {
  readonly id: string;
  readonly data: GroupData;
  readonly pace: Pace;
  /** Infinity if endless, 0 if it cannot spawn. */
  readonly count: number;
  readonly interval: number;
  readonly delay: number;
  readonly speed: number;
  readonly spread: number;
  /** After `prepare(i)`, enemy i takes `journeys[i % journeys.length]`. */
  readonly journeys: Journey[] = [];
  /** The extremes of lifetime among `journeys`. */
  longestLife = 0;
  shortestLife = Infinity;
  readonly #dealer: Dealer | undefined;
  readonly #journeyByRoute = new Map<Route, Journey>();
  readonly #firstLane: number;

  constructor(id: string, data: GroupData, speed: number, start: Node | undefined, { pace, roads, seed }: Ground) {
    const hash = mix(mix(hashText(id), seed), seed / 2 ** 32);
    const interval = amount(data.interval, 1);
    const count = Math.min(Math.floor(data.count ?? 1), LARGEST_COUNT);
    this.id = id;
    this.data = data;
    this.pace = pace;
    this.count = !start ? 0 : data.endless ? Infinity : count > 0 ? count : 0;
    this.interval = data.endless ? Math.max(interval || 1 / pace.tickRate, SHORTEST_ENDLESS_INTERVAL) : interval;
    this.delay = amount(data.delay, 0);
    this.speed = amount(speed * amount(data.speedFactor, 1), 0);
    this.spread = amount(data.spread, 0);
    this.#dealer = start && new Dealer(start, roads, hash);
    this.#firstLane = fraction(hash);
  }

  /** How many have spawned, `elapsed` seconds after the first was due. */
  spawnedBy(elapsed: number): number {
    if (!(elapsed + GUARD >= 0)) return 0;
    return this.interval > 0 ? Math.min(this.count, Math.floor((elapsed + GUARD) / this.interval) + 1) : this.count;
  }

  /** Cells to the right of the path's middle. */
  laneOf(index: number): number {
    const turns = this.#firstLane + index * GOLDEN_STEP;
    return (turns - Math.floor(turns) - 0.5) * this.spread;
  }

  /** Only for a group that can spawn. */
  routeOf(index: number): Route {
    const dealer = this.#dealer!;
    dealer.dealThrough(index);
    return dealer.routes[index % dealer.routes.length]!;
  }

  /** Seconds from an enemy's spawn until it is gone, or Infinity. */
  lifetimeOf(index: number): number {
    return this.#journeyOf(index).lifetime;
  }

  /** Writes where an enemy is at an age in seconds. Returns false, writing nothing, if it is not alive. */
  locate(index: number, age: number, into: Whereabouts): boolean {
    const journey = this.#journeyOf(index);
    const clock = age + GUARD >= 0 ? journey.moveTo(this.pace.clockAt(amount(age, 0))) : -1;
    if (clock < 0) return false;
    const distance = journey.distanceAt(clock);
    const { stretch, route, leg } = journey;
    const lane = this.laneOf(index);
    into.x = stretch.xAt(distance, lane);
    into.y = stretch.yAt(distance, lane);
    into.heading = stretch.heading;
    into.distanceToNext = route.distanceToNext(leg, distance);
    into.distanceToExit = route.distanceToExit(leg, distance);
    return true;
  }

  /** Seconds from the first spawn until the last enemy is gone. */
  duration(): number {
    if (this.count === 0 || this.count === Infinity) return this.count;
    this.prepare(this.count - 1);
    let duration = 0;
    for (let i = Math.max(0, this.count - this.journeys.length); i < this.count; i++) {
      duration = Math.max(duration, i * this.interval + this.lifetimeOf(i));
    }
    return duration;
  }

  /** Makes sure that `journeys` answers for every enemy up to `index`. */
  prepare(index: number): void {
    const { journeys } = this;
    if (index < journeys.length || !this.#dealer) return;
    this.#dealer.dealThrough(index);
    while (journeys.length < this.#dealer.routes.length) {
      const route = this.#dealer.routes[journeys.length]!;
      const journey = this.#journeyByRoute.get(route) ?? new Journey(route, this.pace, this.speed, this.spread);
      this.#journeyByRoute.set(route, journey);
      journeys.push(journey);
      this.longestLife = Math.max(this.longestLife, journey.lifetime);
      this.shortestLife = Math.min(this.shortestLife, journey.lifetime);
    }
  }

  #journeyOf(index: number): Journey {
    this.prepare(index);
    return this.journeys[index % this.journeys.length]!;
  }
}

import type { LevelData, Properties } from './level-data.ts';
import { compileModel } from './model.ts';
import type { Node } from './network.ts';
import { amount, GUARD } from './numbers.ts';
import type { Pace } from './pace.ts';
import type { Route } from './route.ts';
import { Stopwatch } from './stopwatch.ts';
import { Stretch } from './stretch.ts';
import { Troop } from './troop.ts';

/** Past this many waypoints in one step, whole laps are skipped and not listed. */
const MOST_PASSED = 1000;

export interface Waypoint {
  readonly id: string;
  readonly x: number;
  readonly y: number;
  readonly properties: Properties | undefined;
}

/** One enemy, stepped by the game. */
export interface Follower {
  /** Cells a second. Change it at any time to slow, stun or hurry the enemy. */
  speed: number;
  /** Cells. A whole number is the middle of a cell. */
  readonly x: number;
  readonly y: number;
  /** Radians: 0 is right, π/2 is down. */
  readonly heading: number;
  /** False from the instant it leaves by an exit. */
  readonly alive: boolean;
  /** Cells to the next waypoint. */
  readonly distanceToNext: number;
  /** Cells to the exit along its own route. Infinity on a loop with no way out. */
  readonly distanceToExit: number;
  /** The waypoints reached in the last step, in order. The next step reuses the array. */
  readonly passed: readonly Waypoint[];
  /** Seconds on the level's clock. It stops at the instant the enemy leaves. */
  readonly time: number;
  /** Moves on by `dt` seconds. */
  advance(dt: number): void;
}

export interface FollowerOptions {
  /** Cells a second. */
  readonly speed: number;
  /** A path's id. The level's first path when left out. */
  readonly path?: string;
  /** Followers numbered 0, 1, 2… are dealt out at forks as a group's enemies are. */
  readonly index?: number;
}

/** An enemy that belongs to no wave. For a wave's enemies, call `follow()` on what the spawner returns. */
export function createFollower(level: LevelData, { speed, path, index }: FollowerOptions): Follower {
  const model = compileModel(level);
  const start = model.network.starts[path === undefined ? 0 : (model.pathById.get(path) ?? -1)];
  if (!start) throw new Error(`The level has no path ${path === undefined ? '' : `"${path}" `}with a waypoint.`);
  return new Walker(new Troop('', {}, speed, start, model), Math.floor(amount(index, 0)), 0, 0);
}

export class Walker implements Follower {
  speed: number;
  x = 0;
  y = 0;
  heading = 0;
  alive = true;
  readonly passed: Waypoint[] = [];
  readonly #route: Route;
  readonly #pace: Pace;
  readonly #lane: number;
  readonly #watch: Stopwatch;
  readonly #stretch: Stretch;
  #leg = 0;
  #distance = 0;
  /** On the pace's clock: what is left of a wait, and what was given but not yet spent, such as part of a tick. */
  #held: number;
  #unspent = 0;
  /** The speed at which the loop it is on takes no time, so that it stands still. */
  #stuckAt = -1;

  constructor(troop: Troop, index: number, spawnTime: number, age: number) {
    this.speed = troop.speed;
    this.#route = troop.routeOf(index);
    this.#pace = troop.pace;
    this.#stretch = new Stretch(this.#route, troop.spread);
    this.#lane = troop.laneOf(index);
    this.#watch = new Stopwatch(spawnTime);
    this.#held = this.#pace.hold(this.#route.start);
    this.advance(age);
  }

  get time(): number {
    return this.#watch.time;
  }

  get distanceToNext(): number {
    return this.#route.distanceToNext(this.#leg, this.#distance);
  }

  get distanceToExit(): number {
    return this.#route.distanceToExit(this.#leg, this.#distance);
  }

  advance(dt: number): void {
    if (this.passed.length > 0) this.passed.length = 0;
    if (!this.alive) return;
    const pace = this.#pace;
    const stretch = this.#stretch;
    const seconds = amount(dt, 0);
    const speed = amount(this.speed, 0);
    this.#watch.add(seconds);
    if (speed === this.#stuckAt) return;

    const given = this.#unspent + seconds * pace.rate;
    const due = pace.snap ? Math.floor(given + GUARD * pace.rate) : given;
    this.#unspent = given - due + this.#walk(due, speed);
    if (!this.alive) this.#watch.add(-this.#unspent / pace.rate);

    const leg = this.#route.legAt(this.#leg);
    const margin = leg && this.#held === 0 ? GUARD * pace.step(leg, speed) : 0;
    stretch.find(this.#leg, this.#distance + margin);
    this.x = stretch.xAt(this.#distance, this.#lane);
    this.y = stretch.yAt(this.#distance, this.#lane);
    this.heading = stretch.heading;
  }

  /** Spends `left` clock units. Returns what remains: time after leaving, or the hair by which it arrived early. */
  #walk(left: number, speed: number): number {
    const route = this.#route;
    const pace = this.#pace;
    let lap = Infinity;
    for (;;) {
      if (left + GUARD < this.#held) {
        this.#held -= left;
        return 0;
      }
      left -= this.#held;
      lap += this.#held;
      this.#held = 0;

      const leg = route.legAt(this.#leg);
      if (!leg) {
        this.alive = false;
        return left;
      }
      const travel = pace.travel(leg, speed, this.#distance);
      if (left + GUARD < travel) {
        this.#distance += Math.max(0, left) * pace.step(leg, speed);
        return Math.min(0, left);
      }
      left -= travel;
      lap += travel;
      this.#arrive(leg.to);

      if (this.#leg !== route.loopLeg) continue;
      if (lap < GUARD) {
        this.#stuckAt = speed;
        return 0;
      }
      if (this.passed.length > MOST_PASSED) left %= lap;
      lap = 0;
    }
  }

  #arrive(node: Node): void {
    const { id, x, y, properties } = node;
    this.passed.push({ id, x, y, properties });
    this.#distance = 0;
    this.#held = this.#pace.hold(node);
    if (++this.#leg === this.#route.legCount && this.#route.loopLeg >= 0) this.#leg = this.#route.loopLeg;
  }
}

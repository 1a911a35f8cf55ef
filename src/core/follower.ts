import { ModelGroup } from './group.ts';
import type { LevelData, Properties } from './level-data.ts';
import { compileModel } from './model.ts';
import { Mover } from './mover.ts';
import type { Node } from './network.ts';
import { amount } from './numbers.ts';
import { RouteChooser } from './routeChooser.ts';
import { Stopwatch } from './stopwatch.ts';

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
  const { network, pathById, pace } = compileModel(level);
  const start = network.starts[path === undefined ? 0 : (pathById.get(path) ?? -1)];
  if (!start) throw new Error(`The level has no path ${path === undefined ? '' : `"${path}" `}with a waypoint.`);
  const place = { id: '', number: -1, wave: -1, enemy: -1, seed: level.seed ?? 0 };
  const group = new ModelGroup(place, {}, speed, pace, (hash) => new RouteChooser(start, network.routeCache, hash));
  return new GameFollower(group, Math.floor(amount(index, 0)), 0, 0);
}

/** A mover as a game sees it. */
export class GameFollower implements Follower {
  speed: number;
  x = 0;
  y = 0;
  heading = 0;
  alive = true;
  readonly passed: Waypoint[] = [];
  readonly #mover: Mover;
  readonly #index: number;
  readonly #spawnTime: number;
  readonly #age = new Stopwatch();
  readonly #pass = ({ id, x, y, properties }: Node): number => this.passed.push({ id, x, y, properties });

  constructor(group: ModelGroup, index: number, spawnTime: number, age: number) {
    this.speed = group.speed;
    this.#mover = new Mover(group.routeOf(index), group);
    this.#index = index;
    this.#spawnTime = spawnTime;
    this.advance(age);
  }

  get time(): number {
    return this.#spawnTime + (this.alive ? this.#age.time : this.#mover.ageAtNext);
  }

  get distanceToNext(): number {
    return this.#mover.distanceToNext;
  }

  get distanceToExit(): number {
    return this.#mover.distanceToExit;
  }

  advance(dt: number): void {
    if (this.passed.length > 0) this.passed.length = 0;
    if (!this.alive) return;
    const mover = this.#mover;
    this.#age.add(amount(dt, 0));
    mover.setSpeed(amount(this.speed, 0));
    this.alive = mover.stepTo(this.#age.time, this.#pass);
    mover.locate(this.#index);
    ({ x: this.x, y: this.y, heading: this.heading } = mover);
  }
}

import type { GroupData } from './level-data.ts';
import { amount, EPSILON, fraction, hashText, mix } from './numbers.ts';
import type { Pace } from './pace.ts';
import type { Route } from './route.ts';
import type { RouteChooser } from './routeChooser.ts';

/** Steps of this size round a circle never bunch up, however many are taken. */
const GOLDEN_STEP = (Math.sqrt(5) - 1) / 2;
// With time held under 1e9 seconds, these keep every index a whole number that a double can count by ones.
const LARGEST_COUNT = 1e15;
const SHORTEST_ENDLESS_INTERVAL = 1e-6;

/** Infinity if endless. */
export function countOf({ count = 1, endless }: GroupData): number {
  return endless ? Infinity : count >= 1 ? Math.min(Math.floor(count), LARGEST_COUNT) : 0;
}

/** A group made ready to walk. It knows nothing of when its wave starts. */
export class ModelGroup {
  readonly id: string;
  /** Its place among all the level's groups, and its wave's and its enemy type's (or -1) among theirs. */
  readonly number: number;
  readonly wave: number;
  readonly enemy: number;
  readonly data: GroupData;
  readonly pace: Pace;
  /** Infinity if endless, 0 if it cannot spawn. */
  readonly count: number;
  readonly interval: number;
  readonly delay: number;
  readonly speed: number;
  readonly spread: number;
  readonly #chooser: RouteChooser | undefined;
  readonly #firstLane: number;
  #duration: number | undefined;
  /** The longest life among the first so many enemies. */
  #longestLife = 0;
  #livesMeasured = 0;

  constructor(
    { id, number, wave, enemy, seed }: { id: string; number: number; wave: number; enemy: number; seed: number },
    data: GroupData,
    speed: number,
    pace: Pace,
    chooserFor: (hash: number) => RouteChooser | undefined,
  ) {
    const hash = mix(mix(hashText(id), seed), seed / 2 ** 32);
    const interval = amount(data.interval, 1);
    this.id = id;
    this.number = number;
    this.wave = wave;
    this.enemy = enemy;
    this.data = data;
    this.pace = pace;
    this.#chooser = chooserFor(hash);
    this.count = this.#chooser ? countOf(data) : 0;
    this.interval = data.endless ? Math.max(interval || 1 / pace.tickRate, SHORTEST_ENDLESS_INTERVAL) : interval;
    this.delay = amount(data.delay, 0);
    this.speed = amount(speed * amount(data.speedFactor, 1), 0);
    this.spread = amount(data.spread, 0);
    this.#firstLane = fraction(hash);
  }

  /** Seconds from its first spawn to its last. */
  get spawning(): number {
    return Math.max(0, this.count - 1) * this.interval;
  }

  /** Seconds from its first spawn until its last enemy is gone, if nothing fights. */
  get duration(): number {
    if (this.count === Infinity) return Infinity;
    if (this.#duration !== undefined) return this.#duration;
    let duration = 0;
    for (let i = this.count - this.period(this.count); i < this.count; i++) {
      duration = Math.max(duration, i * this.interval + this.lifetimeOf(i));
    }
    return (this.#duration = duration);
  }

  /** How many have spawned, `elapsed` seconds after the first was due. */
  spawnedBy(elapsed: number): number {
    if (!(elapsed + EPSILON >= 0)) return 0;
    return this.interval > 0 ? Math.min(this.count, Math.floor((elapsed + EPSILON) / this.interval) + 1) : this.count;
  }

  /** Cells to the right of the path's middle. */
  laneOf(index: number): number {
    const turns = this.#firstLane + index * GOLDEN_STEP;
    return (turns - Math.floor(turns) - 0.5) * this.spread;
  }

  /** Among its first so many enemies, those this far apart take the same route. */
  period(enemies: number): number {
    return Math.min(enemies, this.#chooser?.routesFor(enemies).length ?? 0);
  }

  /** Only for a group that can spawn. */
  routeOf(index: number): Route {
    const routes = this.#chooser!.routesFor(index + 1);
    return routes[index % routes.length]!;
  }

  /** Seconds from an enemy's spawn until it is gone, or Infinity. */
  lifetimeOf(index: number): number {
    const route = this.routeOf(index);
    return route.loops ? Infinity : this.pace.timeOf(route, this.speed) / this.pace.rate;
  }

  /** None of its first so many enemies lives longer than this. */
  longestLife(enemies: number): number {
    for (const period = this.period(enemies); this.#livesMeasured < period; this.#livesMeasured++) {
      this.#longestLife = Math.max(this.#longestLife, this.lifetimeOf(this.#livesMeasured));
    }
    return this.#longestLife;
  }
}

import type { LevelData } from './level-data.ts';
import type { Leg, Node } from './network.ts';
import { amount, EPSILON } from './numbers.ts';
import type { Route, Run } from './route.ts';

/** Under snap each speed has its own table for each run. Past this many entries they are all let go. */
const MOST_TICKS_KEPT = 2_000_000;

/** The rules of time for a level's movement model. An enemy's clock counts seconds when exact, and ticks when snap. */
export class Pace {
  readonly snap: boolean;
  readonly tickRate: number;
  /** Clock units in a second. */
  readonly rate: number;
  readonly #ticks = new Map<number, Map<Run, number[]>>();
  #ticksKept = 0;

  constructor(level: LevelData) {
    this.snap = level.movement === 'snap';
    this.tickRate = Math.max(amount(level.tickRate, 0) || 60, EPSILON);
    this.rate = this.snap ? this.tickRate : 1;
  }

  clockAt(age: number): number {
    return age > 0 ? (this.snap ? Math.floor((age + EPSILON) * this.rate) : age) : 0;
  }

  /** Cells a clock unit on a leg. */
  step(leg: Leg, speed: number): number {
    return leg.from.teleport ? 0 : (speed * leg.from.speedFactor) / this.rate;
  }

  /** How long a node holds an enemy that arrives. */
  hold(node: Node): number {
    if (!this.snap) return node.wait;
    return Math.ceil(node.wait * this.rate - EPSILON) + (node.out.length === 0 ? 1 : 0);
  }

  /** How long the rest of a leg takes, from `distance` along it. */
  travel(leg: Leg, speed: number, distance: number): number {
    if (leg.from.teleport) return 0;
    const step = this.step(leg, speed);
    if (step === 0 && leg.length > 0) return Infinity;
    const time = leg.length > distance ? (leg.length - distance) / step : 0;
    return this.snap ? Math.floor(time + EPSILON * (1 + time / 1000)) + 1 : time;
  }

  /** How long the first so many legs of a run take. */
  timeAlong(run: Run, legs: number, speed: number): number {
    return this.snap ? this.#ticksOf(run, speed)[legs]! : seconds(run.waiting[legs]!, run.walking[legs]!, speed);
  }

  /** How long until an enemy is gone, or has finished its first lap. */
  timeOf(route: Route, speed: number): number {
    let time = route.loops ? 0 : this.hold(route.last);
    if (!this.snap) return time + seconds(route.waiting, route.walking, speed);
    for (let i = 0, run; (run = route.runAt(i)); i++) time += this.timeAlong(run, run.legs.length, speed);
    return time;
  }

  #ticksOf(run: Run, speed: number): number[] {
    const known = this.#ticks.get(speed)?.get(run);
    if (known) return known;
    if ((this.#ticksKept += run.legs.length) > MOST_TICKS_KEPT) {
      this.#ticks.clear();
      this.#ticksKept = 0;
    }
    const ticks = [0];
    run.legs.forEach((leg, i) => ticks.push(ticks[i]! + this.hold(leg.from) + this.travel(leg, speed, 0)));
    this.#ticks.set(speed, (this.#ticks.get(speed) ?? new Map<Run, number[]>()).set(run, ticks));
    return ticks;
  }
}

function seconds(waiting: number, walking: number, speed: number): number {
  return waiting + (walking && walking / speed);
}

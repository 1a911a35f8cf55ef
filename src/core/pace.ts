import type { LevelData } from './level-data.ts';
import type { Leg, Node } from './network.ts';
import { amount, GUARD } from './numbers.ts';
import type { Run } from './route.ts';

/** The rules of time for a level's movement model. An enemy's clock counts seconds when exact, and ticks when snap. */
export class Pace {
  readonly snap: boolean;
  readonly tickRate: number;
  /** Clock units in a second. */
  readonly rate: number;
  readonly #runTimes = new Map<Run, Map<number, Float64Array>>();

  constructor(level: LevelData) {
    this.snap = level.movement === 'snap';
    this.tickRate = Math.max(amount(level.tickRate, 0) || 60, GUARD);
    this.rate = this.snap ? this.tickRate : 1;
  }

  clockAt(age: number): number {
    return age > 0 ? (this.snap ? Math.floor((age + GUARD) * this.rate) : age) : 0;
  }

  /** Cells a clock unit on a leg. */
  step(leg: Leg, speed: number): number {
    return leg.from.teleport ? 0 : (speed * leg.from.speedFactor) / this.rate;
  }

  /** How long a node holds an enemy that arrives. */
  hold(node: Node): number {
    if (!this.snap) return node.wait;
    return Math.ceil(node.wait * this.rate - GUARD) + (node.out.length === 0 ? 1 : 0);
  }

  /** How long the rest of a leg takes, from `distance` along it. */
  travel(leg: Leg, speed: number, distance: number): number {
    if (leg.from.teleport) return 0;
    const step = this.step(leg, speed);
    if (step === 0 && leg.length > 0) return Infinity;
    const time = leg.length > distance ? (leg.length - distance) / step : 0;
    return this.snap ? Math.floor(time + GUARD * (1 + time / 1000)) + 1 : time;
  }

  /** When an enemy reaches the start of each leg of a run, and last its end. */
  timesOf(run: Run, speed: number): Float64Array {
    let bySpeed = this.#runTimes.get(run);
    if (!bySpeed) this.#runTimes.set(run, (bySpeed = new Map<number, Float64Array>()));
    let times = bySpeed.get(speed);
    if (times) return times;
    bySpeed.set(speed, (times = new Float64Array(run.legs.length + 1)));
    for (let i = 0; i < run.legs.length; i++) {
      const leg = run.legs[i]!;
      times[i + 1] = times[i]! + this.hold(leg.from) + this.travel(leg, speed, 0);
    }
    return times;
  }
}

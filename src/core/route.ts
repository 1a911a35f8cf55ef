import { walkedLength, type Leg, type Node } from './network.ts';
import { lastAtMost } from './numbers.ts';

/** Legs in a row with no fork or merge between them. Routes share runs, so a route costs its forks, not its legs. */
export interface Run {
  readonly legs: readonly Leg[];
  /** Cells walked before each leg, and last in all. */
  readonly walked: readonly number[];
  readonly to: Node;
}

export function createRun(first: Leg): Run {
  const legs: Leg[] = [];
  const walked = [0];
  for (let leg = first, total = 0; ; leg = leg.to.out[0]!) {
    legs.push(leg);
    walked.push((total += walkedLength(leg)));
    const { to } = leg;
    if (to.out.length !== 1 || to.waysIn > 1 || to === first.from) return { legs, walked, to };
  }
}

/** One enemy's whole way: from its spawn to an exit, or into a loop that it laps for ever. */
export class Route {
  readonly start: Node;
  readonly runs: readonly Run[];
  /** The run that follows the last one, or -1 when the route ends at an exit. */
  readonly loopRun: number;
  /** The number of legs before each run, and last in all. */
  readonly legsBefore = [0];
  readonly legCount: number;
  /** The leg that follows the last one, or -1. */
  readonly loopLeg: number;
  /** The exit, unless the route loops. */
  readonly last: Node;
  readonly #walkedBefore = [0];
  #hint = 0;

  constructor(start: Node, runs: Run[], loopRun: number) {
    // Repeating the loop's first run gives every leg the same neighbours on every lap, which lanes depend on.
    if (loopRun >= 0) runs.push(runs[loopRun++]!);
    runs.forEach((run, i) => {
      this.legsBefore.push(this.legsBefore[i]! + run.legs.length);
      this.#walkedBefore.push(this.#walkedBefore[i]! + run.walked[run.legs.length]!);
    });
    this.start = start;
    this.runs = runs;
    this.loopRun = loopRun;
    this.legCount = this.legsBefore[runs.length]!;
    this.loopLeg = loopRun < 0 ? -1 : this.legsBefore[loopRun]!;
    this.last = runs.at(-1)?.to ?? start;
  }

  /** Leg number `n` of the walk, counting on through laps. Undefined before the spawn and past the exit. */
  legAt(n: number): Leg | undefined {
    if (n < 0 || (n >= this.legCount && this.loopLeg < 0)) return undefined;
    if (n >= this.legCount) n = this.loopLeg + ((n - this.loopLeg) % (this.legCount - this.loopLeg));
    const run = this.#runOf(n);
    return this.runs[run]!.legs[n - this.legsBefore[run]!];
  }

  /** Cells to the end of leg `n` from `distance` along it. */
  distanceToNext(n: number, distance: number): number {
    const leg = this.legAt(n);
    return leg ? Math.max(0, walkedLength(leg) - distance) : 0;
  }

  /** Cells to the exit from `distance` along leg `n`. Infinity on a route that loops. */
  distanceToExit(n: number, distance: number): number {
    if (this.loopLeg >= 0) return Infinity;
    if (n >= this.legCount) return 0;
    const run = this.#runOf(n);
    const walked = this.#walkedBefore[run]! + this.runs[run]!.walked[n - this.legsBefore[run]!]!;
    return Math.max(0, this.#walkedBefore[this.runs.length]! - walked - distance);
  }

  #runOf(n: number): number {
    return (this.#hint = lastAtMost(this.legsBefore, this.runs.length, n, this.#hint));
  }
}

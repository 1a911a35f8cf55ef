import type { Leg, Node } from './network.ts';

/** The cells an enemy walks on a leg. */
export function walkedLength(leg: Leg): number {
  return leg.from.teleport ? 0 : leg.length;
}

/** Legs in a row with no fork or merge between them. Routes share runs, so a route costs its forks, not its legs. */
export class Run {
  readonly id: number;
  readonly legs: readonly Leg[];
  readonly to: Node;
  // Each of these has the sum before each leg, and last the sum of all.
  /** Cells walked. */
  readonly walked = [0];
  /** Seconds of walking at one cell a second. */
  readonly walking = [0];
  /** Seconds of waiting. */
  readonly waiting = [0];

  constructor(id: number, legs: readonly Leg[]) {
    this.id = id;
    this.legs = legs;
    this.to = legs.at(-1)!.to;
    legs.forEach((leg, i) => {
      const length = walkedLength(leg);
      this.walked.push(this.walked[i]! + length);
      this.walking.push(this.walking[i]! + (length && length / leg.from.speedFactor));
      this.waiting.push(this.waiting[i]! + leg.from.wait);
    });
  }
}

/** A whole way: from a spawn to an exit, or into a loop that is lapped for ever. Its sums are of one lap. */
export class Route {
  readonly start: Node;
  /** The exit, unless the route loops. */
  readonly last: Node;
  /** Places in the network's list of runs. */
  readonly runIds: ArrayLike<number>;
  /** The run that follows the last one, or -1 when the route ends at an exit. */
  readonly loopRun: number;
  readonly legCount: number;
  readonly length: number;
  readonly walking: number;
  readonly waiting: number;
  readonly #runs: readonly Run[];

  constructor(start: Node, runs: readonly Run[], runIds: ArrayLike<number>, loopRun: number) {
    let [legCount, length, walking, waiting] = [0, 0, 0, 0];
    for (let i = 0; i < runIds.length; i++) {
      const run = runs[runIds[i]!]!;
      const end = run.legs.length;
      legCount += end;
      length += run.walked[end]!;
      walking += run.walking[end]!;
      waiting += run.waiting[end]!;
    }
    this.start = start;
    this.last = runs[runIds[runIds.length - 1] ?? -1]?.to ?? start;
    this.runIds = runIds;
    this.loopRun = loopRun;
    this.legCount = legCount;
    this.length = length;
    this.walking = walking;
    this.waiting = waiting;
    this.#runs = runs;
  }

  get loops(): boolean {
    return this.loopRun >= 0;
  }

  /** Undefined before the spawn and past the exit. */
  runAt(index: number): Run | undefined {
    return index >= 0 && index < this.runIds.length ? this.#runs[this.runIds[index]!] : undefined;
  }

  /** The index of the run that follows this one, counting on through laps. */
  runAfter(index: number): number {
    return index + 1 === this.runIds.length && this.loops ? this.loopRun : index + 1;
  }

  /** The legs of its first so many runs, or of all. */
  legs(runs = this.runIds.length): Leg[] {
    return Array.from({ length: runs }, (_, index) => this.runAt(index)!.legs).flat();
  }
}

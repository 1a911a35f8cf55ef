import { GUARD, lastAtMost } from './numbers.ts';
import type { Pace } from './pace.ts';
import type { Route } from './route.ts';
import { Stretch } from './stretch.ts';

/**
 * A route walked at one speed, in closed form. It remembers the stretch it was last asked about: the enemies of a
 * group follow one another, so the next one is nearly always on the same stretch and needs no search.
 */
export class Journey {
  readonly route: Route;
  /** Seconds from spawn until gone. Infinity for one who never leaves. */
  readonly lifetime: number;
  readonly stretch: Stretch;
  /** The number of the leg that `stretch` is on. */
  leg = 0;
  /** Cells a clock unit on `stretch`. */
  step = 0;
  readonly #pace: Pace;
  readonly #speed: number;
  readonly #runTimes: Float64Array[];
  readonly #runStarts = [0];
  /** On the clock: the end of the route or of its first lap. */
  readonly #end: number;
  #validFrom = 0;
  #validTo = 0;
  #departure = 0;
  #run = 0;
  #legInRun = 0;

  constructor(route: Route, pace: Pace, speed: number, spread: number) {
    this.route = route;
    this.#pace = pace;
    this.#speed = speed;
    this.stretch = new Stretch(route, spread);
    this.#runTimes = route.runs.map((run) => pace.timesOf(run, speed));
    this.#runTimes.forEach((times, i) => this.#runStarts.push(this.#runStarts[i]! + times[times.length - 1]!));
    const loops = route.loopRun >= 0;
    this.#end = this.#runStarts.at(-1)! + (loops ? 0 : pace.hold(route.last));
    this.lifetime = loops ? Infinity : this.#end / pace.rate;
  }

  /** Whether an enemy at `clock` is on `stretch` already. */
  covers(clock: number): boolean {
    return clock + GUARD >= this.#validFrom && clock + GUARD < this.#validTo;
  }

  /** Moves `stretch` and `leg` to an enemy at `clock`. Returns the clock less whole laps, or -1 if it is gone. */
  moveTo(clock: number): number {
    if (clock + GUARD >= this.#end) {
      if (this.route.loopRun < 0) return -1;
      clock = this.#onFirstLap(clock);
    }
    if (!this.covers(clock)) this.#seek(clock + GUARD);
    return clock;
  }

  /** Cells along `leg`, at a clock that is covered. */
  distanceAt(clock: number): number {
    return clock > this.#departure ? (clock - this.#departure) * this.step : 0;
  }

  /** How long an enemy has been moving along `stretch`, at a clock that is covered. */
  timeOnStretch(clock: number): number {
    return clock - Math.max(this.#validFrom, this.#departure);
  }

  #onFirstLap(clock: number): number {
    const loopStart = this.#runStarts[this.route.loopRun]!;
    const lap = this.#end - loopStart;
    if (lap < GUARD) return this.#end;
    const intoLap = (clock - loopStart) % lap;
    return intoLap + GUARD >= lap ? loopStart : loopStart + intoLap;
  }

  #seek(clock: number): void {
    const { route, stretch } = this;
    const pace = this.#pace;
    const runStarts = this.#runStarts;
    const arrival = runStarts[route.runs.length]!;
    if (clock >= arrival) {
      // Held on the exit, or caught in a loop that takes no time.
      this.leg = route.loopLeg < 0 ? route.legCount : route.loopLeg;
      stretch.find(this.leg, 0);
      this.#validFrom = arrival;
      this.#validTo = this.#end;
      this.step = 0;
      return;
    }
    const run = (this.#run = lastAtMost(runStarts, route.runs.length, clock, this.#run));
    const runStart = runStarts[run]!;
    const times = this.#runTimes[run]!;
    const index = (this.#legInRun = lastAtMost(times, times.length - 1, clock - runStart, this.#legInRun));
    const leg = route.runs[run]!.legs[index]!;
    const legStart = runStart + times[index]!;
    const legEnd = runStart + times[index + 1]!;
    const step = (this.step = pace.step(leg, this.#speed));
    const departure = (this.#departure = legStart + pace.hold(leg.from));
    this.leg = route.legsBefore[run]! + index;
    stretch.find(this.leg, Math.max(0, clock - departure) * step);
    this.#validFrom = stretch.from > 0 && step > 0 ? departure + stretch.from / step : legStart;
    this.#validTo = step > 0 ? Math.min(legEnd, departure + stretch.to / step) : legEnd;
  }
}

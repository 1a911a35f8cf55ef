import type { ModelGroup } from './group.ts';
import type { Node } from './network.ts';
import { EPSILON, lastPassing } from './numbers.ts';
import type { Pace } from './pace.ts';
import { createPlaces, Position, type Places } from './position.ts';
import { walkedLength, type Route } from './route.ts';

/** Past this many waypoints in one step, whole laps are skipped and not listed. */
const MOST_PASSED = 1000;
const ONE = createPlaces(1);

/**
 * Moves one enemy along its route: under a game's follower, in a battle and in the closed form. It keeps the times of
 * the leg that it is on rather than adding up steps, so the size of its steps changes nothing. Times are on the
 * pace's clock, from the spawn.
 */
export class Mover extends Position {
  /** As `locate` last found them. */
  x = 0;
  y = 0;
  heading = 0;
  /** Cells a second. */
  speed = 0;
  clock = 0;
  /** At `departure` it is `from` cells along the leg. It then moves by `step`, and at `arrival` the leg is done. */
  from = 0;
  departure = 0;
  arrival = 0;
  /** When it entered this run, the cells walked before that, and when it began this lap at this speed. */
  runStart = 0;
  runsWalked = 0;
  lapStart = -Infinity;
  readonly #pace: Pace;

  constructor(route: Route, group: ModelGroup) {
    super(route, group);
    this.#pace = group.pace;
    this.speed = group.speed;
    this.#enter(0, 0, 0);
  }

  /** Its age in seconds when it reaches the next waypoint or, on the exit, when it is gone. */
  get ageAtNext(): number {
    return this.arrival / this.#pace.rate;
  }

  /** Cells along the leg. */
  get walked(): number {
    return this.clock > this.departure ? this.from + (this.clock - this.departure) * this.step : this.from;
  }

  get distanceToNext(): number {
    return this.leg ? Math.max(0, walkedLength(this.leg) - this.walked) : 0;
  }

  /** Infinity on a route that loops. */
  get distanceToExit(): number {
    const { route, run } = this;
    if (route.loops) return Infinity;
    if (!run) return 0;
    return Math.max(0, route.length - (this.runsWalked + run.walked[this.legIndex]!) - this.walked);
  }

  /** Its age in seconds when it is so many cells along the leg, at this speed. 0 if it was from the start. */
  ageAt(distance: number): number {
    return distance > this.from ? (this.departure + (distance - this.from) / this.step) / this.#pace.rate : 0;
  }

  /** Takes effect from where it is now. */
  setSpeed(speed: number): void {
    if (speed === this.speed) return;
    this.from = this.walked;
    this.departure = Math.max(this.departure, this.leg ? this.clock : 0);
    this.speed = speed;
    this.lapStart = -Infinity;
    this.#planLeg();
  }

  /** Walks on, leg by leg, to an age in seconds. Says whether it is still on the map. */
  stepTo(age: number, onPass?: (waypoint: Node) => unknown): boolean {
    this.clock = this.#pace.clockAt(age);
    for (let passed = 1; this.clock + EPSILON >= this.arrival; passed++) {
      if (!this.leg) return false;
      onPass?.(this.leg.to);
      this.nextLeg(!onPass || passed > MOST_PASSED);
    }
    return true;
  }

  nextLeg(skipLaps = false): void {
    if (this.legIndex + 1 < this.run!.legs.length) this.#enter(this.runIndex, this.legIndex + 1, this.arrival);
    else this.#nextRun(this.arrival, skipLaps);
  }

  /** The closed form of `stepTo`, for a mover whose speed never changes. It takes whole runs at a time. */
  jumpTo(clock: number): void {
    this.clock = clock;
    if (this.leg && clock + EPSILON >= this.arrival) this.nextLeg(true);
    if (this.leg && clock + EPSILON >= this.arrival) this.#jump(clock + EPSILON);
  }

  /** Brings `x`, `y` and `heading` up to date, in the lane of the group's enemy `index`. */
  locate(index: number): void {
    this.distance = this.walked;
    this.place(ONE, 0, index, 1, 1, 0);
    this.x = ONE.x[0]!;
    this.y = ONE.y[0]!;
    this.heading = ONE.heading[0]!;
  }

  /**
   * Places enemy `index` as entry `at` and, as the entries `stride` apart before it, at most `most - 1` more who are
   * each `interval` further on. Returns how many of them are on this leg and short of the clock `gone`.
   */
  placeColumn(
    into: Places,
    at: number,
    index: number,
    stride: number,
    most: number,
    interval: number,
    gone: number,
  ): number {
    const ahead = (Math.min(this.arrival, gone) - EPSILON - this.clock) / interval;
    // Under snap the gaps are not even.
    const count = ahead > 1 && !this.#pace.snap ? Math.min(most, Math.ceil(ahead)) | 0 : 1;
    this.distance = (this.clock - this.departure) * this.step;
    this.place(into, at, index, count, stride, interval * this.step);
    return count;
  }

  #jump(clock: number): void {
    for (let { run } = this; run && this.arrival < Infinity; { run } = this) {
      const { legs } = run;
      const timeAt = (leg: number): number => this.runStart + this.#pace.timeAlong(run, leg, this.speed);
      if (clock < timeAt(legs.length)) {
        const leg = lastPassing(this.legIndex, legs.length - 1, (later) => timeAt(later) <= clock);
        return this.#enter(this.runIndex, leg, timeAt(leg));
      }
      this.#nextRun(timeAt(legs.length), true);
    }
  }

  #nextRun(time: number, skipLaps: boolean): void {
    const next = this.route.runAfter(this.runIndex);
    const lap = next === this.route.loopRun ? time - this.lapStart : Infinity;
    if (skipLaps && lap >= EPSILON && this.clock - time > lap) time += Math.floor((this.clock - time) / lap) * lap;
    if (next === this.route.loopRun) this.lapStart = time;
    this.runStart = time;
    this.runsWalked += this.run!.walked.at(-1)!;
    this.#enter(next, 0, time);
    if (lap >= EPSILON) return;
    // On a loop that takes no time it stands still.
    this.step = 0;
    this.arrival = Infinity;
  }

  #enter(runIndex: number, legIndex: number, time: number): void {
    this.goTo(runIndex, legIndex);
    this.from = 0;
    this.departure = time + this.#pace.hold(this.leg?.from ?? this.route.last);
    this.#planLeg();
  }

  #planLeg(): void {
    const { leg, speed } = this;
    this.step = leg ? this.#pace.step(leg, speed) : 0;
    this.arrival = this.departure + (leg ? this.#pace.travel(leg, speed, this.from) : 0);
  }
}

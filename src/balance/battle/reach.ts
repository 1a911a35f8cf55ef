import type { Leg } from '../../core/network.ts';
import type { Route } from '../../core/route.ts';
import { shapeOf } from '../../core/shape.ts';
import type { Troop } from '../../core/troop.ts';
import type { Point } from '../../level/geometry.ts';

/** In cells and in seconds: far more than rounding can move an edge. */
const MARGIN = 1e-6;
const TESTS_PER_SLICE = 5000;

export interface Circle extends Point {
  readonly range: number;
}

/** Where or when an enemy may be in range of a tower. It errs on the wide side: the tower still measures. */
export interface Pass<Tower> {
  readonly tower: Tower;
  readonly from: number;
  to: number;
}

/** Works out ahead when enemies come near towers, so that no tick is spent on a tower with nobody near. */
export class Reach<Tower extends Circle> {
  private readonly towers: readonly Tower[];
  /** In cells along a leg, for each width of band. */
  private readonly onLeg = new Map<number, Map<Leg, Pass<Tower>[]>>();
  private tests = 0;

  constructor(towers: readonly Tower[]) {
    this.towers = towers;
  }

  /** The passes of an enemy on a route, in seconds of its age, earliest first. */
  *passesOn(route: Route, { pace, speed, spread }: Troop): Generator<void, Pass<Tower>[]> {
    const passes: Pass<Tower>[] = [];
    const latest = new Map<Tower, Pass<Tower>>();
    function add(tower: Tower, fromClock: number, toClock: number): void {
      const from = fromClock / pace.rate - MARGIN;
      const to = toClock / pace.rate + MARGIN;
      const previous = latest.get(tower);
      if (previous && from <= previous.to) previous.to = Math.max(previous.to, to);
      else if (from < Infinity) {
        const pass = { tower, from, to };
        passes.push(pass);
        latest.set(tower, pass);
      }
    }

    const known = this.onLeg.get(spread) ?? new Map<Leg, Pass<Tower>[]>();
    this.onLeg.set(spread, known);
    let runStart = 0;
    for (const [r, run] of route.runs.entries()) {
      const times = pace.timesOf(run, speed);
      const lapped = route.loopRun >= 0 && r >= route.loopRun;
      for (const [i, leg] of run.legs.entries()) {
        const spans = known.get(leg) ?? (yield* this.spansOn(leg, spread));
        known.set(leg, spans);
        const arrival = runStart + times[i]!;
        const departure = arrival + pace.hold(leg.from);
        const step = pace.step(leg, speed);
        for (const { tower, from, to } of spans) {
          const leaves = Math.min(runStart + times[i + 1]!, step > 0 ? departure + to / step : Infinity);
          // Under snap an enemy keeps its place until the next tick. On a loop it keeps coming back.
          add(tower, from > 0 ? departure + from / step : arrival, lapped ? Infinity : leaves + (pace.snap ? 1 : 0));
        }
        if (this.sliceIsOver(10 * (1 + spans.length))) yield;
      }
      runStart += times[run.legs.length]!;
    }
    for (const tower of this.towers) if (isNear(tower, route.last, spread)) add(tower, runStart, Infinity);
    return passes.sort((a, b) => a.from - b.from);
  }

  private *spansOn(leg: Leg, spread: number): Generator<void, Pass<Tower>[]> {
    if (leg.from.teleport || leg.length === 0) {
      return this.towers.filter((tower) => isNear(tower, leg.from, spread)).map((tower) => ({ tower, from: 0, to: 0 }));
    }
    const { points, marks, directions, headings } = shapeOf(leg);
    const spans: Pass<Tower>[] = [];
    for (const tower of this.towers) {
      const radius = radiusOf(tower, spread);
      let from = Infinity;
      let to = -Infinity;
      for (let s = 0; s < headings.length; s++) {
        const x = tower.x - points[s * 2]!;
        const y = tower.y - points[s * 2 + 1]!;
        const along = x * directions[s * 2]! + y * directions[s * 2 + 1]!;
        const across = x * directions[s * 2 + 1]! - y * directions[s * 2]!;
        if (!(Math.abs(across) <= radius)) continue;
        const half = Math.sqrt(radius * radius - across * across);
        const enters = marks[s]! + Math.max(0, along - half);
        const leaves = Math.min(marks[s + 1]!, marks[s]! + along + half);
        if (enters > leaves) continue;
        from = Math.min(from, enters);
        to = leaves;
      }
      if (from <= to) spans.push({ tower, from, to });
      if (this.sliceIsOver(headings.length)) yield;
    }
    return spans;
  }

  private sliceIsOver(tests: number): boolean {
    if ((this.tests += tests) < TESTS_PER_SLICE) return false;
    this.tests = 0;
    return true;
  }
}

function radiusOf({ range }: Circle, spread: number): number {
  return range + spread / 2 + MARGIN;
}

function isNear(tower: Circle, { x, y }: Point, spread: number): boolean {
  return Math.hypot(x - tower.x, y - tower.y) <= radiusOf(tower, spread);
}

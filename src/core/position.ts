import type { Leg } from './network.ts';
import { EPSILON } from './numbers.ts';
import { walkedLength, type Route, type Run } from './route.ts';
import { COLUMNS, laneShapeOf, shapeOf, standingShape, type Shape } from './shape.ts';

const { AT, X, Y, DX, DY, HEADING, SIDE_X, SIDE_Y, SIDE_DX, SIDE_DY, ROW } = COLUMNS;

/** Columns with an entry for each enemy. */
export type Places = Record<'x' | 'y' | 'heading' | 'index', Float64Array>;

export function createPlaces(size: number): Places {
  const column = (): Float64Array => new Float64Array(size);
  return { x: column(), y: column(), heading: column(), index: column() };
}

interface Lanes {
  readonly spread: number;
  laneOf(index: number): number;
}

/** A leg of a route, and where distances along it lie on the map. Its public fields are all its state. */
export class Position {
  runIndex = 0;
  legIndex = 0;
  /** Cells along the leg, which must never fall, and cells a clock unit. One who has yet to set out is below 0. */
  distance = 0;
  step = 0;
  readonly #route: Route;
  readonly #lanes: Lanes;
  #run: Run | undefined;
  #leg: Leg | undefined;
  /** The leg's shape, once it is needed, and the row of it that was last used. */
  #shape: Shape | undefined;
  #row = 0;

  constructor(route: Route, lanes: Lanes) {
    this.#route = route;
    this.#lanes = lanes;
  }

  get route(): Route {
    return this.#route;
  }

  /** Undefined on the exit, like `leg`. */
  get run(): Run | undefined {
    return this.#run;
  }

  get leg(): Leg | undefined {
    return this.#leg;
  }

  goTo(runIndex: number, legIndex: number): void {
    this.runIndex = runIndex;
    this.legIndex = legIndex;
    this.#run = this.#route.runAt(runIndex);
    this.#leg = this.#run?.legs[legIndex];
    this.#shape = undefined;
    this.#row = 0;
  }

  /**
   * Places `count` enemies who walk one behind another, `gap` cells apart. The last is enemy `hindmost` at `distance`,
   * and becomes entry `at`. Each one ahead has an index and an entry that are `stride` lower.
   */
  protected place(into: Places, at: number, hindmost: number, count: number, stride: number, gap: number): void {
    const { x, y, heading, index } = into;
    const shape = (this.#shape ??= this.#findShape());
    const lanes = this.#lanes.spread > 0 ? this.#lanes : undefined;
    const first = this.distance;
    const lastRow = shape.length - 2 * ROW;
    // One who is a hair short of a bend has turned already.
    const hair = EPSILON * this.step;
    let row = this.#row;
    for (let n = 0, distance = first; n < count;) {
      while (row < lastRow && shape[row + ROW + AT]! <= distance + hair) row += ROW;
      const until = row < lastRow ? shape[row + ROW + AT]! - hair : Infinity;
      const from = shape[row + AT]!;
      const fromX = shape[row + X]!;
      const fromY = shape[row + Y]!;
      const dx = shape[row + DX]!;
      const dy = shape[row + DY]!;
      const facing = shape[row + HEADING]!;
      do {
        const enemy = hindmost - n * stride;
        const along = distance > from ? distance - from : 0;
        let atX = fromX + dx * along;
        let atY = fromY + dy * along;
        if (lanes) {
          const lane = lanes.laneOf(enemy);
          atX += lane * (shape[row + SIDE_X]! + shape[row + SIDE_DX]! * along);
          atY += lane * (shape[row + SIDE_Y]! + shape[row + SIDE_DY]! * along);
        }
        x[at] = atX;
        y[at] = atY;
        heading[at] = facing;
        index[at] = enemy;
        at = (at - stride) | 0;
        distance = first + ++n * gap;
      } while (n < count && distance < until);
    }
    this.#row = row;
  }

  #findShape(): Shape {
    const leg = this.#leg;
    const { spread } = this.#lanes;
    const isWalked = leg !== undefined && walkedLength(leg) > 0;
    if (isWalked && spread === 0) return shapeOf(leg);
    // With walked legs on both sides in its own run, its lanes are the same on every route.
    const walked = this.#run?.walked;
    const isInside = walked && walked[this.legIndex]! > 0 && walked[this.legIndex + 1]! < walked[walked.length - 1]!;
    if (isInside && leg!.laneShapes?.[0]!.spread === spread) return leg!.laneShapes[0]!.shape;
    const before = this.#nearestWalked(-1, -1);
    const after = this.#nearestWalked(isWalked ? 1 : 0, 1);
    if (isWalked) return laneShapeOf(leg, spread, before, after);
    // One who stands faces the way that it will go, or else the way it came.
    const heading = after?.[HEADING] ?? before?.at(HEADING - ROW) ?? (leg ? shapeOf(leg)[HEADING]! : 0);
    return standingShape(leg?.from ?? this.#route.last, heading, before, after);
  }

  /** The first leg with any length, looking on (1) or back (-1) from this leg or its neighbour, up to a teleport. */
  #nearestWalked(offset: number, direction: 1 | -1): Shape | undefined {
    const route = this.#route;
    let { runIndex } = this;
    let legs = this.#run?.legs;
    for (let i = 0, legIndex = this.legIndex + offset; i < route.legCount; i++, legIndex += direction) {
      if (legIndex < 0 || legIndex === legs?.length) {
        runIndex = legIndex < 0 ? runIndex - 1 : route.runAfter(runIndex);
        legs = route.runAt(runIndex)?.legs;
        legIndex = legs && legIndex < 0 ? legs.length - 1 : 0;
      }
      const leg = legs?.[legIndex];
      if (!leg || leg.from.teleport) break;
      if (leg.length > 0) return shapeOf(leg);
    }
    return undefined;
  }
}

import type { Leg } from './network.ts';
import { walkedLength, type Route, type Run } from './route.ts';
import { COLUMNS, shapeOf, type Shape } from './shape.ts';

const { AT, X, Y, DX, DY, HEADING, SIDE_X, SIDE_Y, ROW } = COLUMNS;
const SHORTEST_SWING = 0.01;
const STANDING: Shape = new Float64Array(2 * ROW);

/** Columns with an entry for each enemy. */
export type Places = Record<'x' | 'y' | 'heading', Float64Array>;

/** A leg of a route, and where distances along it lie on the map. Its public fields are all its state. */
export class Position {
  runIndex = 0;
  legIndex = 0;
  readonly #route: Route;
  readonly #spread: number;
  #run: Run | undefined;
  #leg: Leg | undefined;
  /** The row of the leg's shape that was last used. */
  #row = 0;
  /** The direction across the lanes at the leg's start and at its end, as x,y pairs. */
  #corners: number[] | undefined;

  constructor(route: Route, spread: number) {
    this.#route = route;
    this.#spread = spread;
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
    this.#corners = undefined;
    this.#row = 0;
  }

  /**
   * Places the entries from `first` down to `last`, `stride` apart. Each comes with its distance along the leg in `x`,
   * which must never fall, and its lane in `y`. One within `margin` of a bend has turned already.
   */
  place({ x, y, heading }: Places, first: number, last: number, stride: number, margin: number): void {
    const leg = this.#leg;
    const shape = leg && walkedLength(leg) > 0 ? shapeOf(leg) : this.#standing();
    const corners = this.#spread > 0 ? (this.#corners ??= this.#findCorners()) : undefined;
    const lastRow = shape.length - 2 * ROW;
    const length = shape[lastRow + ROW + AT]!;
    const perSwing = length && 1 / Math.min(Math.max(this.#spread, SHORTEST_SWING), length / 2);
    let row = this.#row;
    for (let at = first; at >= last; at -= stride) {
      const distance = x[at]!;
      while (row < lastRow && shape[row + ROW + AT]! <= distance + margin) row += ROW;
      const from = shape[row + AT]!;
      const along = distance > from ? distance - from : 0;
      let sideX = 0;
      let sideY = 0;
      if (corners) {
        // Lanes lie square to the leg, and turn to a corner's direction as they near it: no jump, and never out of the
        // band. On a curve they run straight from one of its points to the next, as the curve itself does.
        const near = lastRow > 0 ? from : distance;
        const far = lastRow > 0 ? shape[row + ROW + AT]! : distance;
        const part = far > near ? along / (far - near) : 0;
        const nearStart = turned(near * perSwing) * (1 - part);
        const farStart = turned(far * perSwing) * part;
        const nearEnd = length && turned((length - near) * perSwing) * (1 - part);
        const farEnd = turned((length - far) * perSwing) * part;
        const nearSquare = 1 - part - nearStart - nearEnd;
        const farSquare = part - farStart - farEnd;
        sideX = corners[0]! * (nearStart + farStart) + corners[2]! * (nearEnd + farEnd);
        sideY = corners[1]! * (nearStart + farStart) + corners[3]! * (nearEnd + farEnd);
        sideX += shape[row + SIDE_X]! * nearSquare + shape[row + ROW + SIDE_X]! * farSquare;
        sideY += shape[row + SIDE_Y]! * nearSquare + shape[row + ROW + SIDE_Y]! * farSquare;
      }
      const lane = y[at]!;
      x[at] = shape[row + X]! + shape[row + DX]! * along + sideX * lane;
      y[at] = shape[row + Y]! + shape[row + DY]! * along + sideY * lane;
      heading[at] = shape[row + HEADING]!;
    }
    this.#row = row;
  }

  /** A shape of no length, for an exit or a leg that nobody walks. It faces the way that the enemy will go, or came. */
  #standing(): Shape {
    const leg = this.#leg;
    ({ x: STANDING[X], y: STANDING[Y] } = leg?.from ?? this.#route.last);
    STANDING[HEADING] =
      this.#nearestWalked(0, 1)?.[HEADING] ??
      this.#nearestWalked(-1, -1)?.at(HEADING - ROW) ??
      (leg ? shapeOf(leg)[HEADING]! : 0);
    return STANDING;
  }

  /** Lanes lie along the bisector at a waypoint. They close up at a full turn back. */
  #findCorners(): number[] {
    const corners: number[] = [];
    for (let end = 0; end <= 1; end++) {
      const before = this.#nearestWalked(end - 1, -1);
      const after = this.#nearestWalked(end, 1);
      const x = (before ? before[before.length - ROW + DX]! : 0) + (after ? after[DX]! : 0);
      const y = (before ? before[before.length - ROW + DY]! : 0) + (after ? after[DY]! : 0);
      const size = Math.max(1, Math.sqrt(x * x + y * y));
      corners.push(-y / size, x / size);
    }
    return corners;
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

/** How far a lane has turned to a corner's direction, so many swings away from it. */
function turned(swings: number): number {
  return swings < 1 ? 1 - swings : 0;
}

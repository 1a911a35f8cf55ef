import { walkedLength } from './network.ts';
import { lastAtMost } from './numbers.ts';
import type { Route } from './route.ts';
import { shapeOf, type Shape } from './shape.ts';

const SHORTEST_SWING = 0.01;

type Entries = Record<'x' | 'y' | 'heading' | 'index', Float64Array>;

/** A group, in which each journey is taken by every `journeys.length`th enemy. */
interface Group {
  readonly journeys: readonly unknown[];
  laneOf(index: number): number;
}

/**
 * A part of a leg on which position and lane are linear in distance. At `from + d` cells along the leg, an enemy in
 * `lane` is at `x + dx * d + lane * (sideX + sideDx * d)`, and likewise for y.
 */
export class Stretch {
  from = 0;
  /** Infinity for a leg's last stretch. */
  to = 0;
  heading = 0;
  #x = 0;
  #y = 0;
  #dx = 0;
  #dy = 0;
  #sideX = 0;
  #sideY = 0;
  #sideDx = 0;
  #sideDy = 0;
  readonly #route: Route;
  readonly #spread: number;
  // The leg last asked about: its number, its shape unless nobody walks it, and the lanes' direction at its two ends.
  #leg = -1;
  #shape: Shape | undefined;
  #segment = 0;
  readonly #corners = [0, 0, 0, 0];

  constructor(route: Route, spread: number) {
    this.#route = route;
    this.#spread = spread;
  }

  xAt(distance: number, lane: number): number {
    const d = distance > this.from ? distance - this.from : 0;
    return this.#x + this.#dx * d + lane * (this.#sideX + this.#sideDx * d);
  }

  yAt(distance: number, lane: number): number {
    const d = distance > this.from ? distance - this.from : 0;
    return this.#y + this.#dy * d + lane * (this.#sideY + this.#sideDy * d);
  }

  /** Places `count` enemies `gap` cells apart, behind the one at `distance` who is entry `leader` of the frame. */
  placeLine(frame: Entries, leader: number, count: number, distance: number, gap: number, group: Group): void {
    const { x, y, heading, index } = frame;
    const { heading: facing } = this;
    const startX = this.#x;
    const startY = this.#y;
    const dx = this.#dx;
    const dy = this.#dy;
    const sideX = this.#sideX;
    const sideY = this.#sideY;
    const sideDx = this.#sideDx;
    const sideDy = this.#sideDy;
    const stride = group.journeys.length;
    const first = index[leader]!;
    const lead = distance - this.from;
    const laned = this.#spread > 0;
    for (let n = 1; n <= count; n++) {
      const at = leader + n * stride;
      const d = lead - n * gap;
      const i = first + n * stride;
      const lane = laned ? group.laneOf(i) : 0;
      x[at] = startX + dx * d + lane * (sideX + sideDx * d);
      y[at] = startY + dy * d + lane * (sideY + sideDy * d);
      heading[at] = facing;
      index[at] = i;
    }
  }

  /** Becomes the stretch that holds the point `distance` along leg `n` of the route. */
  find(n: number, distance: number): void {
    if (n !== this.#leg) this.#enter(n);
    const shape = this.#shape;
    if (!shape) return;
    const { points, marks, directions, headings } = shape;
    const segment = (this.#segment = lastAtMost(marks, headings.length, distance, this.#segment));
    const length = marks[headings.length]!;
    let from = marks[segment]!;
    let to = marks[segment + 1]!;
    if (this.#spread > 0) {
      const swing = Math.min(Math.max(this.#spread, SHORTEST_SWING), length / 2);
      if (headings.length === 1) {
        from = distance < swing ? 0 : distance < length - swing ? swing : length - swing;
        to = distance < swing ? swing : distance < length - swing ? length - swing : length;
      }
      this.#setSide(shape, segment + 1, to, swing);
      const sideX = this.#sideX;
      const sideY = this.#sideY;
      this.#setSide(shape, segment, from, swing);
      this.#sideDx = to > from ? (sideX - this.#sideX) / (to - from) : 0;
      this.#sideDy = to > from ? (sideY - this.#sideY) / (to - from) : 0;
    }
    this.from = from;
    this.to = to < length ? to : Infinity;
    this.#dx = directions[segment * 2]!;
    this.#dy = directions[segment * 2 + 1]!;
    this.#x = points[segment * 2]! + this.#dx * (from - marks[segment]!);
    this.#y = points[segment * 2 + 1]! + this.#dy * (from - marks[segment]!);
    this.heading = headings[segment]!;
  }

  #enter(n: number): void {
    const route = this.#route;
    const corners = this.#corners;
    const leg = route.legAt(n);
    this.#leg = n;
    this.#shape = leg && walkedLength(leg) > 0 ? shapeOf(leg) : undefined;
    if (this.#spread > 0) {
      this.#setCorner(n, 0);
      this.#setCorner(n + 1, 2);
    }
    if (this.#shape) return;

    // Standing on a waypoint.
    const { x, y } = leg?.from ?? route.last;
    this.from = this.#dx = this.#dy = this.#sideDx = this.#sideDy = 0;
    this.to = Infinity;
    this.#x = x;
    this.#y = y;
    this.#sideX = corners[0]!;
    this.#sideY = corners[1]!;
    this.heading =
      nearestWalked(route, n, 1)?.headings[0] ??
      nearestWalked(route, n - 1, -1)?.headings.at(-1) ??
      (leg ? shapeOf(leg).headings[0]! : 0);
  }

  /** Lanes lie along the bisector at the waypoint where leg `n` starts. They close up at a full turn back. */
  #setCorner(n: number, slot: number): void {
    const before = nearestWalked(this.#route, n - 1, -1)?.directions;
    const after = nearestWalked(this.#route, n, 1)?.directions;
    const x = (before?.at(-2) ?? 0) + (after?.[0] ?? 0);
    const y = (before?.at(-1) ?? 0) + (after?.[1] ?? 0);
    const size = Math.max(1, Math.sqrt(x * x + y * y));
    this.#corners[slot] = -y / size;
    this.#corners[slot + 1] = x / size;
  }

  /** Lanes lie square to the leg, and turn to the corner's within `swing` of it: no jump, and never out of the band. */
  #setSide({ marks, directions }: Shape, point: number, distance: number, swing: number): void {
    const before = Math.max(0, point * 2 - 2);
    const after = Math.min(directions.length - 2, point * 2);
    const left = marks[marks.length - 1]! - distance;
    const corner = distance < left ? 0 : 2;
    const square = Math.min(distance, left, swing) / swing;
    this.#sideX =
      this.#corners[corner]! * (1 - square) - ((directions[before + 1]! + directions[after + 1]!) / 2) * square;
    this.#sideY = this.#corners[corner + 1]! * (1 - square) + ((directions[before]! + directions[after]!) / 2) * square;
  }
}

/** The first leg with any length, looking on (1) or back (-1) from leg `n`, unless a teleport comes first. */
function nearestWalked(route: Route, n: number, direction: 1 | -1): Shape | undefined {
  for (let i = 0; i < route.legCount; i++) {
    const leg = route.legAt(n + i * direction);
    if (!leg || leg.from.teleport) break;
    if (leg.length > 0) return shapeOf(leg);
  }
  return undefined;
}

import { walkedLength } from './network.ts';
import { lastAtMost } from './numbers.ts';
import type { Route } from './route.ts';
import { shapeOf, type Shape } from './shape.ts';

const SHORTEST_SWING = 0.01;

/**
 * A part of a leg on which position and lane are linear in distance. At `from + d` cells along the leg, an enemy in
 * `lane` is at `x + dx * d + lane * (sideX + sideDx * d)`, and likewise for y.
 */
export class Stretch {
  from = 0;
  /** Infinity for a leg's last stretch. */
  to = 0;
  heading = 0;
  private x = 0;
  private y = 0;
  private dx = 0;
  private dy = 0;
  private sideX = 0;
  private sideY = 0;
  private sideDx = 0;
  private sideDy = 0;
  private readonly route: Route;
  private readonly spread: number;
  // The leg last asked about: its number, its shape unless nobody walks it, and the lanes' direction at its two ends.
  private leg = -1;
  private shape: Shape | undefined;
  private segment = 0;
  private readonly corners = [0, 0, 0, 0];

  constructor(route: Route, spread: number) {
    this.route = route;
    this.spread = spread;
  }

  xAt(distance: number, lane: number): number {
    const d = distance > this.from ? distance - this.from : 0;
    return this.x + this.dx * d + lane * (this.sideX + this.sideDx * d);
  }

  yAt(distance: number, lane: number): number {
    const d = distance > this.from ? distance - this.from : 0;
    return this.y + this.dy * d + lane * (this.sideY + this.sideDy * d);
  }

  /** Becomes the stretch that holds the point `distance` along leg `n` of the route. */
  find(n: number, distance: number): void {
    if (n !== this.leg) this.enter(n);
    const { shape } = this;
    if (!shape) return;
    const { points, marks, directions, headings } = shape;
    const segment = (this.segment = lastAtMost(marks, headings.length, distance, this.segment));
    const length = marks[headings.length]!;
    let from = marks[segment]!;
    let to = marks[segment + 1]!;
    if (this.spread > 0) {
      const swing = Math.min(Math.max(this.spread, SHORTEST_SWING), length / 2);
      if (headings.length === 1) {
        from = distance < swing ? 0 : distance < length - swing ? swing : length - swing;
        to = distance < swing ? swing : distance < length - swing ? length - swing : length;
      }
      this.setSide(shape, segment + 1, to, swing);
      const { sideX, sideY } = this;
      this.setSide(shape, segment, from, swing);
      this.sideDx = to > from ? (sideX - this.sideX) / (to - from) : 0;
      this.sideDy = to > from ? (sideY - this.sideY) / (to - from) : 0;
    }
    this.from = from;
    this.to = to < length ? to : Infinity;
    this.dx = directions[segment * 2]!;
    this.dy = directions[segment * 2 + 1]!;
    this.x = points[segment * 2]! + this.dx * (from - marks[segment]!);
    this.y = points[segment * 2 + 1]! + this.dy * (from - marks[segment]!);
    this.heading = headings[segment]!;
  }

  private enter(n: number): void {
    const { route, corners } = this;
    const leg = route.legAt(n);
    this.leg = n;
    this.shape = leg && walkedLength(leg) > 0 ? shapeOf(leg) : undefined;
    if (this.spread > 0) {
      this.setCorner(n, 0);
      this.setCorner(n + 1, 2);
    }
    if (this.shape) return;

    // Standing on a waypoint.
    const { x, y } = leg?.from ?? route.last;
    this.from = this.dx = this.dy = this.sideDx = this.sideDy = 0;
    this.to = Infinity;
    this.x = x;
    this.y = y;
    this.sideX = corners[0]!;
    this.sideY = corners[1]!;
    this.heading =
      nearestWalked(route, n, 1)?.headings[0] ??
      nearestWalked(route, n - 1, -1)?.headings.at(-1) ??
      (leg ? shapeOf(leg).headings[0]! : 0);
  }

  /** Lanes lie along the bisector at the waypoint where leg `n` starts. They close up at a full turn back. */
  private setCorner(n: number, slot: number): void {
    const before = nearestWalked(this.route, n - 1, -1)?.directions;
    const after = nearestWalked(this.route, n, 1)?.directions;
    const x = (before?.at(-2) ?? 0) + (after?.[0] ?? 0);
    const y = (before?.at(-1) ?? 0) + (after?.[1] ?? 0);
    const size = Math.max(1, Math.sqrt(x * x + y * y));
    this.corners[slot] = -y / size;
    this.corners[slot + 1] = x / size;
  }

  /** Lanes lie square to the leg, and turn to the corner's within `swing` of it: no jump, and never out of the band. */
  private setSide({ marks, directions }: Shape, point: number, distance: number, swing: number): void {
    const before = Math.max(0, point * 2 - 2);
    const after = Math.min(directions.length - 2, point * 2);
    const left = marks[marks.length - 1]! - distance;
    const corner = distance < left ? 0 : 2;
    const square = Math.min(distance, left, swing) / swing;
    this.sideX =
      this.corners[corner]! * (1 - square) - ((directions[before + 1]! + directions[after + 1]!) / 2) * square;
    this.sideY = this.corners[corner + 1]! * (1 - square) + ((directions[before]! + directions[after]!) / 2) * square;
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

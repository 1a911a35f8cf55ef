import { marksOf } from './curves.ts';
import { walkedLength, type Leg } from './network.ts';
import { lastAtMost } from './numbers.ts';
import type { Route } from './route.ts';

/**
 * A part of a leg on which position and lane are linear in distance. At `from + d` cells along the leg, an enemy in
 * `lane` is at `x + dx * d + lane * (sideX + sideDx * d)`, and likewise for y.
 */
export class Stretch {
  from = 0;
  /** Infinity for a leg's last stretch. */
  to = 0;
  x = 0;
  y = 0;
  dx = 0;
  dy = 0;
  heading = 0;
  sideX = 0;
  sideY = 0;
  sideDx = 0;
  sideDy = 0;
  private segment = 0;

  xAt(distance: number, lane: number): number {
    const d = Math.max(0, distance - this.from);
    return this.x + this.dx * d + lane * (this.sideX + this.sideDx * d);
  }

  yAt(distance: number, lane: number): number {
    const d = Math.max(0, distance - this.from);
    return this.y + this.dy * d + lane * (this.sideY + this.sideDy * d);
  }

  /** Becomes the stretch that holds the point `distance` along leg `n` of a route. */
  find(route: Route, n: number, distance: number, spread: number): void {
    const leg = route.legAt(n);
    const node = leg?.from ?? route.last;
    this.from = this.dx = this.dy = this.sideX = this.sideY = this.sideDx = this.sideDy = 0;
    this.to = Infinity;
    this.x = node.x;
    this.y = node.y;
    if (leg && walkedLength(leg) > 0) return this.findOnLeg(route, n, leg, distance, spread);

    const before = headingBeside(route, n, -1);
    const after = headingBeside(route, n - 1, 1);
    this.heading = after ?? before ?? (leg?.length ? headingOf(leg, 0) : 0);
    if (spread > 0) this.setSide(before ?? this.heading, this.heading);
  }

  private findOnLeg(route: Route, n: number, leg: Leg, distance: number, spread: number): void {
    const { curve } = leg;
    const last = lastSegment(leg);
    let segment = 0;
    let end = leg.length;
    let endX = leg.to.x;
    let endY = leg.to.y;
    if (curve) {
      const marks = marksOf(leg, curve);
      segment = this.segment = lastAtMost(marks, last + 1, distance, this.segment);
      this.from = marks[segment]!;
      this.x = curve[segment * 2]!;
      this.y = curve[segment * 2 + 1]!;
      end = marks[segment + 1]!;
      endX = curve[segment * 2 + 2]!;
      endY = curve[segment * 2 + 3]!;
      if (segment < last) this.to = end;
    }
    const length = end - this.from;
    const heading = (this.heading = Math.atan2(endY - this.y, endX - this.x));
    if (length === 0) return;
    this.dx = (endX - this.x) / length;
    this.dy = (endY - this.y) / length;
    if (spread === 0) return;

    // Lanes swing round to the corner's bisector as they near it, so they neither jump nor leave the band.
    const swing = Math.min(Math.max(spread, 0.01), length / 2);
    if (distance < this.from + swing) {
      this.to = this.from + swing;
      this.setSide((segment > 0 ? headingOf(leg, segment - 1) : headingBeside(route, n, -1)) ?? heading, heading);
      this.sideDx = (-this.dy - this.sideX) / swing;
      this.sideDy = (this.dx - this.sideY) / swing;
      return;
    }
    if (distance < end - swing) {
      this.skipTo(this.from + swing);
      this.to = end - swing;
    } else {
      this.skipTo(end - swing);
      this.setSide(heading, (segment < last ? headingOf(leg, segment + 1) : headingBeside(route, n, 1)) ?? heading);
      this.sideDx = (this.sideX + this.dy) / swing;
      this.sideDy = (this.sideY - this.dx) / swing;
    }
    this.sideX = -this.dy;
    this.sideY = this.dx;
  }

  private skipTo(distance: number): void {
    this.x += this.dx * (distance - this.from);
    this.y += this.dy * (distance - this.from);
    this.from = distance;
  }

  /** Points the lanes across a corner between two headings. They close up at a full turn back. */
  private setSide(before: number, after: number): void {
    const x = -Math.sin(before) - Math.sin(after);
    const y = Math.cos(before) + Math.cos(after);
    const size = Math.max(1, Math.sqrt(x * x + y * y));
    this.sideX = x / size;
    this.sideY = y / size;
  }
}

function lastSegment(leg: Leg): number {
  return leg.curve ? leg.curve.length / 2 - 2 : 0;
}

function headingOf({ from, to, curve }: Leg, segment: number): number {
  if (!curve) return Math.atan2(to.y - from.y, to.x - from.x);
  const i = segment * 2;
  return Math.atan2(curve[i + 3]! - curve[i + 1]!, curve[i + 2]! - curve[i]!);
}

/** The heading at the near end of the closest leg after (1) or before (-1) leg `n`, unless a teleport comes first. */
function headingBeside(route: Route, n: number, direction: 1 | -1): number | undefined {
  for (let i = 1; i <= route.legCount; i++) {
    const leg = route.legAt(n + i * direction);
    if (!leg || leg.from.teleport) break;
    if (leg.length > 0) return headingOf(leg, direction > 0 ? 0 : lastSegment(leg));
  }
  return undefined;
}

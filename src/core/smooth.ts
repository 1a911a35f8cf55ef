import type { Leg, Network, Node } from './network.ts';
import { sized } from './numbers.ts';

/** The direction in which curves pass through a node, and how far they may hold to it. */
interface Tangent {
  x: number;
  y: number;
  reach: number;
}

const NO_TANGENT: Tangent = { x: 0, y: 0, reach: 0 };
const REPEATED_POINTS_SKIPPED = 4;
/** A leg that turns back further than this cosine from a tangent would need a loop to join it, so it keeps its kink. */
const SHARPEST_JOIN = -0.2;

/**
 * Turns each leg that touches a smooth path into a sampled cubic. Its handles are a third of the shortest leg at
 * each end, which is what keeps a long leg beside a short one from bulging or looping.
 */
export function smoothLegs({ nodes, legs }: Network, smooth: readonly boolean[]): void {
  const firstIndex: number[] = [];
  nodes.forEach((node, index) => (firstIndex[node.path] ??= index));
  const indexOf = (node: Node): number => firstIndex[node.path]! + node.order;

  const mainWaysIn = nodes.map((): Leg | undefined => undefined);
  for (const leg of legs) if (leg.link < 0 || !mainWaysIn[indexOf(leg.to)]) mainWaysIn[indexOf(leg.to)] = leg;

  const legInto = (node: Node): Leg | undefined => firstWalked(mainWaysIn[indexOf(node)], previous);
  const legOutOf = (node: Node): Leg | undefined => firstWalked(node.out[0], following);
  const previous = (leg: Leg): Leg | undefined => mainWaysIn[indexOf(leg.from)];
  const following = (leg: Leg): Leg | undefined => leg.to.out[0];
  const through = nodes.map((node) => (smooth[node.path] ? bisect(legInto(node), legOutOf(node)) : undefined));

  for (const leg of legs) {
    const start = through[indexOf(leg.from)];
    const end = through[indexOf(leg.to)];
    if ((!start && !end) || leg.from.teleport || leg.length === 0) continue;
    bend(leg, start ?? along(legInto(leg.from)), end ?? along(legOutOf(leg.to)));
  }
}

function firstWalked(leg: Leg | undefined, step: (leg: Leg) => Leg | undefined): Leg | undefined {
  for (let i = 0; leg && !leg.from.teleport && i <= REPEATED_POINTS_SKIPPED; i++, leg = step(leg)) {
    if (leg.length > 0) return leg;
  }
  return undefined;
}

function along(leg: Leg | undefined): Tangent {
  if (!leg) return NO_TANGENT;
  const x = leg.to.x - leg.from.x;
  const y = leg.to.y - leg.from.y;
  const reach = Math.sqrt(x * x + y * y);
  return { x: x / reach, y: y / reach, reach };
}

function bisect(into: Leg | undefined, outOf: Leg | undefined): Tangent {
  if (!into || !outOf) return NO_TANGENT;
  const a = along(into);
  const b = along(outOf);
  const x = a.x + b.x;
  const y = a.y + b.y;
  const size = Math.sqrt(x * x + y * y);
  if (size < 1e-6) return NO_TANGENT;
  // A hairpin gets shorter handles, down to a plain corner at a full turn back.
  return { x: x / size, y: y / size, reach: Math.min(a.reach, b.reach) * Math.min(1, size) };
}

function handleLength(tangent: Tangent, chord: Tangent): number {
  const fits = tangent.x * chord.x + tangent.y * chord.y > SHARPEST_JOIN;
  return fits ? Math.min(tangent.reach, chord.reach) / 3 : 0;
}

function bend(leg: Leg, start: Tangent, end: Tangent): void {
  const { from, to } = leg;
  const chord = along(leg);
  const first = handleLength(start, chord);
  const second = handleLength(end, chord);
  const turn =
    (first && Math.abs(start.x * chord.y - start.y * chord.x)) +
    (second && Math.abs(end.x * chord.y - end.y * chord.x));
  const x1 = from.x + start.x * first;
  const y1 = from.y + start.y * first;
  const x2 = to.x - end.x * second;
  const y2 = to.y - end.y * second;
  leg.pieces = [[from, { x: x1, y: y1 }, { x: x2, y: y2 }, to]];
  if (turn < 1e-9) return;

  // Released levels keep their figures, so these samples are not those of `sample`.
  const segments = 4 + Math.ceil(turn * 12);
  const curve = sized<number>(segments * 2 + 2);
  let x = (curve[0] = from.x);
  let y = (curve[1] = from.y);
  let length = 0;
  for (let i = 1; i <= segments; i++) {
    // Samples crowd towards the ends, where short handles put the turning.
    const even = i / segments;
    const t = even * even * (3 - 2 * even);
    const s = 1 - t;
    const nextX = s * s * (s * from.x + 3 * t * x1) + t * t * (3 * s * x2 + t * to.x);
    const nextY = s * s * (s * from.y + 3 * t * y1) + t * t * (3 * s * y2 + t * to.y);
    length += Math.sqrt((nextX - x) * (nextX - x) + (nextY - y) * (nextY - y));
    curve[i * 2] = x = nextX;
    curve[i * 2 + 1] = y = nextY;
  }
  leg.curve = curve;
  leg.length = length;
}

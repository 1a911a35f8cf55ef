import type { Properties } from '../../level/schema.ts';
import type { Report } from '../read/report.ts';
import { transformed, type Matrix, type Vector } from './matrix.ts';

/** A point of a line. Its handles are places like itself, and not relative to it. */
export interface Knot {
  at: Vector;
  in?: Vector | undefined;
  out?: Vector | undefined;
  properties?: Properties;
  /** On a line's end: the knot of another line that it forks from or merges into. */
  sameAs?: Knot | undefined;
}

/** How much speaks for a line being walked by enemies. Only the lines with the best evidence in a file are taken. */
export const EVIDENCE = { none: 0, guess: 1, namedAsRoad: 2, meantAsPath: 3 } as const;

/** In all the lines of a file, taken or not. */
export const MOST_KNOTS = 500_000;

/** A possible path, in the coordinates of the whole scene. */
export interface Line {
  name: string;
  /** The name of what holds it, which tells apart lines of one name. */
  owner?: string | undefined;
  origin: string;
  knots: Knot[];
  closed: boolean;
  /** The knot that the last one repeats, where the file says that the line goes round from there. */
  loopTo?: number | undefined;
  /** Ways between knots, besides those along lines. */
  links?: [from: Knot, to: Knot][];
  evidence: number;
  /** A warning for when it is taken. */
  caveat?: string | undefined;
}

export function knotsThrough(matrix: Matrix, knots: readonly Knot[]): Knot[] {
  return knots.map((knot) => ({
    at: transformed(matrix, knot.at),
    in: knot.in && transformed(matrix, knot.in),
    out: knot.out && transformed(matrix, knot.out),
  }));
}

export function bestOf<Found extends Line>(lines: readonly Found[]): Found[] {
  const best = lines.reduce<number>((most, { evidence }) => Math.max(most, evidence), EVIDENCE.guess);
  return lines.filter(({ evidence }) => evidence === best);
}

function shapeOf({ knots, closed }: Line): string {
  const places = knots.flatMap((knot) => [knot.in ?? knot.at, knot.at, knot.out ?? knot.at]).slice(1, -1);
  return `${closed} ${places.map((place) => place.map((value) => Math.round(value * 100)).join()).join(' ')}`;
}

/** A road is often drawn twice, as a kerb and a surface. The copy with the better evidence stands for both. */
export function withoutRepeats<Found extends Line>(lines: readonly Found[], report: Report): Found[] {
  const byShape = new Map<string, Found>();
  const repeats: string[] = [];
  for (const line of lines) {
    const shape = shapeOf(line);
    const earlier = byShape.get(shape);
    const isBetter = !earlier || line.evidence > earlier.evidence;
    if (isBetter) byShape.set(shape, line);
    const repeat = isBetter ? earlier : line;
    if (repeat && repeat.name !== byShape.get(shape)!.name) repeats.push(repeat.name);
  }
  report.warnOfNames('Left out, as the same line as another', repeats);
  return [...byShape.values()];
}

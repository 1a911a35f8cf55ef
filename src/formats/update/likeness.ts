import { distance, nearestOnSegment, type Point } from '../../level/geometry.ts';

/** In cells. Tiled rounds coordinates whenever it saves. */
export const ROUNDING = 0.002;
const SAMPLES = 24;

export function isWithinRounding(a: Point, b: Point): boolean {
  return distance(a, b) < ROUNDING;
}

export function placeKey({ x, y }: Point): string {
  return `${Math.round(x * 64)} ${Math.round(y * 64)}`;
}

/** Evenly spaced points along a line, whatever corners it has. */
export function outlineOf(points: readonly Point[]): Point[] {
  const lengths = points.slice(1).map((point, i) => distance(points[i]!, point));
  const total = lengths.reduce((sum, length) => sum + length, 0);
  if (total === 0) return points.slice(0, 1);
  let [leg, passed] = [0, 0];
  return Array.from({ length: SAMPLES + 1 }, (_, i) => {
    const along = (total * i) / SAMPLES;
    while (leg < lengths.length - 1 && passed + lengths[leg]! < along) passed += lengths[leg++]!;
    const [a, b, part] = [points[leg]!, points[leg + 1]!, (along - passed) / (lengths[leg]! || 1)];
    return { x: a.x + (b.x - a.x) * part, y: a.y + (b.y - a.y) * part };
  });
}

function closeness(points: Point[], line: Point[]): number {
  let sum = 0;
  for (const point of points) {
    let gap = Infinity;
    for (let i = 0; i < line.length; i++)
      gap = Math.min(gap, distance(point, nearestOnSegment(point, line[i]!, line[i + 1] ?? line[i]!)));
    sum += 1 / (1 + gap * gap);
  }
  return sum / (points.length || 1);
}

/** Of two outlines, whichever way each runs: 1 where they are the same, a half a cell apart, and towards 0 from there. */
export function likeness(a: Point[], b: Point[]): number {
  return (closeness(a, b) + closeness(b, a)) / 2;
}

/** How many of a line's two ends are ends of the other. */
export function sharedEnds(a: Point[], b: Point[]): number {
  const endsOf = (line: Point[]): Point[] => [...line.slice(0, 1), ...line.slice(-1)];
  return endsOf(a).filter((end) => endsOf(b).some((other) => isWithinRounding(end, other))).length;
}

import { clamp, distance, type Point } from '../../level/geometry.ts';

/** In cells: how far apart the kinks are, and the most that one stands out. */
const [KINK_GAP, KINK_DEPTH] = [0.24, 0.15];
const MOST_PIECES = 24;

/** A line like lightning. The same seed gives the same kinks, which fall on either side in turn. */
export function jagged(from: Point, to: Point, seed: number): Point[] {
  const length = distance(from, to);
  if (length === 0) return [from, to];
  const pieces = clamp(Math.round(length / KINK_GAP), 3, MOST_PIECES);
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const kinks = Array.from({ length: pieces - 1 }, (_, i) => {
    const chance = Math.sin(seed * 12.9898 + i * 2.4);
    const along = (i + 1 + chance * 0.25) / pieces;
    const aside = (i % 2 ? 1 : -1) * Math.min(KINK_DEPTH / length, 0.2) * (0.65 + chance * 0.35);
    return { x: from.x + dx * along - dy * aside, y: from.y + dy * along + dx * aside };
  });
  return [from, ...kinks, to];
}

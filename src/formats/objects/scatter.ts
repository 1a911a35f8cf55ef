import type { Stop } from './stop.ts';

/** A road turns by a right angle at most, give or take a shaky hand. This is about 110 degrees. */
const SHARP_TURN_COSINE = -0.35;
/** The share of a sequence's turns or legs that may be unlike a road's. */
const MOST_ODD = 0.25;

/** Whether stops, taken in order, jump about as tower slots do instead of following a road. */
export function isScattered(stops: Stop[]): boolean {
  const centres = stops.map(({ middle }) => middle);
  const legs = centres.slice(1).map(({ x, y }, i) => ({ x: x - centres[i]!.x, y: y - centres[i]!.y }));
  const sharpTurns = legs.slice(1).filter((leg, i) => {
    const before = legs[i]!;
    return (
      leg.x * before.x + leg.y * before.y <
      SHARP_TURN_COSINE * Math.hypot(leg.x, leg.y) * Math.hypot(before.x, before.y)
    );
  });
  if (sharpTurns.length > MOST_ODD * legs.length) return true;
  // Points may trace any curve, but boxes and sprites mark the corners of a road of cells.
  const slanted = legs.filter(({ x, y }) => Math.min(Math.abs(x), Math.abs(y)) > 0.5);
  return stops[0]!.shape !== 'point' && slanted.length > MOST_ODD * legs.length;
}

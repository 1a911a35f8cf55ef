import type { Leg } from '../core/internal.ts';
import { nearestOnLeg, networkOf, type LegHit } from '../level/network.ts';
import { flightsBeneath } from '../level/flights.ts';
import { distance, type Point } from '../level/geometry.ts';
import { pickableItems } from '../level/items.ts';
import { mapKind, type MapKind } from '../level/kinds/index.ts';
import { isPickable } from '../level/kinds/waypoint.ts';
import type { Level } from '../level/schema.ts';
import type { EditorState, Pointer } from './state.ts';

const REACH_PIXELS = { mouse: 12, pen: 12, touch: 22, keyboard: 1 };

/** How far from something, in cells, the pointer may be and still pick it. */
export function reachOf({ camera }: EditorState, pointer: Pointer): number {
  return REACH_PIXELS[pointer.device] / camera.zoom;
}

/** The items of a kind at a point, the likeliest first; among stacked ones, the one drawn on top first. */
export function itemsAt(level: Level, kind: MapKind, point: Point, reach: number): (Point & { id: string })[] {
  const hits = mapKind(kind).hit(pickableItems(level, kind).toReversed(), point, reach);
  if (kind !== 'waypoint') return hits;
  const [{ nodeById }, bottomUp] = [networkOf(level), flightsBeneath(level)];
  return hits.toSorted(
    (a, b) => distance(a, point) - distance(b, point) || bottomUp(nodeById.get(b.id)!, nodeById.get(a.id)!),
  );
}

/** The nearest leg within reach. Where legs lie on one another, `prefer` picks among them. */
export function legAt(level: Level, point: Point, reach: number, prefer?: (leg: Leg) => number): LegHit | undefined {
  let best: LegHit | undefined;
  for (const leg of networkOf(level).legs) {
    // No part of a leg is further from its start than its length.
    const far = distance(leg.from, point) > Math.max(leg.length, distance(leg.from, leg.to)) + reach;
    if (far || !isPickable(level.paths[leg.from.path]!)) continue;
    const hit = nearestOnLeg(leg, point);
    if (hit.distance > reach) continue;
    const tied = best && Math.abs(hit.distance - best.distance) < 1e-6;
    if (!best || (tied ? (prefer?.(leg) ?? 0) >= (prefer?.(best.leg) ?? 0) : hit.distance < best.distance)) best = hit;
  }
  return best;
}

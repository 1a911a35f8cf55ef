import type { Leg, Node } from '../core/network.ts';
import { nearestOnLeg, networkOf } from '../level/network.ts';
import type { LegHit } from '../level/network.ts';
import { distance } from '../level/geometry.ts';
import type { Point } from '../level/geometry.ts';
import type { Level } from '../level/schema.ts';
import type { EditorState, Pointer } from './state.ts';

const REACH_PIXELS = { mouse: 12, pen: 12, touch: 22, keyboard: 1 };

/** How far from something, in cells, the pointer may be and still pick it. */
export function reachOf({ camera }: EditorState, pointer: Pointer): number {
  return REACH_PIXELS[pointer.device] / camera.zoom;
}

export function isPickable(level: Level, node: Node): boolean {
  const path = level.paths[node.path]!;
  return !path.hidden && !path.locked;
}

/** The waypoints within reach, nearest first; among stacked ones, the one drawn on top first. */
export function waypointsAt(level: Level, point: Point, reach: number): Node[] {
  return networkOf(level)
    .nodes.filter((node) => distance(node, point) <= reach && isPickable(level, node))
    .toReversed()
    .toSorted((a, b) => distance(a, point) - distance(b, point));
}

/** The nearest leg within reach. Where legs lie on one another, `prefer` picks among them. */
export function legAt(level: Level, point: Point, reach: number, prefer?: (leg: Leg) => number): LegHit | undefined {
  let best: LegHit | undefined;
  for (const leg of networkOf(level).legs) {
    // No part of a leg is further from its start than its length.
    const far = distance(leg.from, point) > Math.max(leg.length, distance(leg.from, leg.to)) + reach;
    if (far || !isPickable(level, leg.from)) continue;
    const hit = nearestOnLeg(leg, point);
    if (hit.distance > reach) continue;
    const tied = best && Math.abs(hit.distance - best.distance) < 1e-6;
    if (!best || (tied ? (prefer?.(leg) ?? 0) >= (prefer?.(best.leg) ?? 0) : hit.distance < best.distance)) best = hit;
  }
  return best;
}

import type { Leg, Node } from '../../core/internal.ts';
import { clearOfArcs, insertOnLeg, type Added } from '../../level/edits/waypoints.ts';
import { SAME_PLACE, samePlace, type Point } from '../../level/geometry.ts';
import { cubicOf } from '../../level/handles.ts';
import { nearestOnLeg, networkOf, type LegHit } from '../../level/network.ts';
import type { Level } from '../../level/schema.ts';
import { itemsAt, legAt, reachOf } from '../hit.ts';
import { SNAP_MODES, snapTo, snapped } from '../snap.ts';
import type { EditorState, Pointer } from '../state.ts';

/** What the path tool is aimed at. */
export type Target =
  { on: 'ground'; at: Point } | { on: 'waypoint'; at: Point; node: Node } | { on: 'leg'; at: Point; leg: Leg };

/** A leg passes close enough to a grid point to have its junction there. */
const NEAR_LEG = 0.2;

/** Where on a leg a new waypoint goes: on the grid if that hardly bends the leg, and never on one of its ends. */
export function spotOnLeg(state: EditorState, { leg, at: hit }: LegHit, pointer: Pointer): Point {
  if (cubicOf(leg)) return hit;
  const at = clearOfArcs(leg, hit);
  const onGrid = snapped(state.snap, at, pointer);
  const fits =
    nearestOnLeg(leg, onGrid).distance < NEAR_LEG && !samePlace(onGrid, leg.from) && !samePlace(onGrid, leg.to);
  return fits ? onGrid : snapTo('none', at);
}

export function targetOf(state: EditorState, pointer: Pointer): Target {
  const { level, drawing, snap } = state;
  const tip = drawing ? networkOf(level).nodeById.get(drawing.tip) : undefined;
  const at = snapped(snap, pointer, pointer, tip);
  if (tip && samePlace(tip, at)) return { on: 'waypoint', at: tip, node: tip };
  if (pointer.alt) return { on: 'ground', at };

  // Zoomed out, the reach would otherwise swallow the neighbouring cells.
  const reach = Math.min(
    reachOf(state, pointer),
    snap === 'none' || pointer.mod ? Infinity : SNAP_MODES[snap].step * 0.45,
  );
  const near = [...itemsAt(level, 'waypoint', pointer, reach), ...itemsAt(level, 'waypoint', at, SAME_PLACE)];
  const stack = near.map(({ id }) => networkOf(level).nodeById.get(id)!);
  // Among stacked waypoints an open end is the likeliest place to draw on from.
  const node = stack.find((other) => !tip && other.out.length === 0 && samePlace(other, stack[0]!)) ?? stack[0];
  if (node) return { on: 'waypoint', at: node, node };

  const hit = legAt(level, at, SAME_PLACE) ?? legAt(level, pointer, reach * 0.6);
  if (!hit || hit.leg.from === tip || hit.leg.to === tip) return { on: 'ground', at };
  return { on: 'leg', at: spotOnLeg(state, hit, pointer), leg: hit.leg };
}

/** The waypoint that a target stands for, made first if the target is on a leg. */
export function junctionAt(level: Level, target: Exclude<Target, { on: 'ground' }>): Added {
  if (target.on === 'waypoint') return { level, id: target.node.id };
  return insertOnLeg(level, { from: target.leg.from.id, link: target.leg.link }, target.at);
}

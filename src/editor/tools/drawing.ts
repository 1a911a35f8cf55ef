import type { Node } from '../../core/internal.ts';
import { addLink, branchFrom } from '../../level/edits/links.ts';
import { simplifyLine } from '../../level/edits/simplify.ts';
import { extendPath, startPath } from '../../level/edits/waypoints.ts';
import { distance, samePlace, type Point } from '../../level/geometry.ts';
import { placeOf } from '../../level/kinds/waypoint.ts';
import { networkOf, reachableFrom } from '../../level/network.ts';
import type { Level } from '../../level/schema.ts';
import type { Editor } from '../Editor.ts';
import { snapTo, type SnapMode } from '../snap.ts';
import type { Drawing } from '../state.ts';
import { junctionAt, type Target } from './pathTarget.ts';

export type Intent = 'start' | 'extend' | 'extendBack' | 'fork' | 'add' | 'stay' | 'merge' | 'loop';

/** A level part-way through drawing. `drawing` is null before the first point and after a merge. */
export interface Progress {
  level: Level;
  drawing: Drawing | null;
}

function intentAtEnd(node: Node): Intent {
  if (node.out.length === 0) return 'extend';
  return node.order === 0 && node.waysIn === 0 ? 'extendBack' : 'fork';
}

/** What a click on the target would do. */
export function intentOf({ level, drawing }: Progress, target: Target): Intent {
  if (!drawing) return target.on === 'ground' ? 'start' : target.on === 'leg' ? 'fork' : intentAtEnd(target.node);
  if (target.on === 'ground') return 'add';
  const tip = networkOf(level).nodeById.get(drawing.tip)!;
  const [before, after] = target.on === 'leg' ? [target.leg.from, target.leg.to] : [target.node, target.node];
  if (target.on === 'waypoint' && target.node.id === tip.id) return 'stay';
  const closes = drawing.grows === 'first' ? reachableFrom([tip]).has(before) : reachableFrom([after]).has(tip);
  return closes ? 'loop' : 'merge';
}

const GROWS = { extend: 'last', extendBack: 'first' } as const;

/** One click's worth of drawing. `steps` is the count of undo steps that the drawing will then have. */
export function drawTo({ level, drawing }: Progress, target: Target, steps: number): Progress {
  if (target.on === 'ground') {
    const grows = drawing?.grows === 'first' ? 'first' : 'last';
    const added = !drawing
      ? startPath(level, target.at)
      : drawing.grows === 'branch'
        ? branchFrom(level, drawing.tip, target.at)
        : extendPath(level, placeOf(level, drawing.tip)!.path.id, target.at, grows);
    return { level: added.level, drawing: { tip: added.id, grows, steps } };
  }
  const junction = junctionAt(level, target);
  if (!drawing) {
    const intent = intentOf({ level, drawing }, target);
    const grows = intent === 'extend' || intent === 'extendBack' ? GROWS[intent] : 'branch';
    return { level: junction.level, drawing: { tip: junction.id, grows, steps: junction.level === level ? 0 : steps } };
  }
  if (junction.id === drawing.tip) return { level, drawing };
  const [from, to] = drawing.grows === 'first' ? [junction.id, drawing.tip] : [drawing.tip, junction.id];
  return { level: addLink(junction.level, from, to), drawing: null };
}

/** Ends the drawing. A lone first point, or a junction that nothing was drawn from, is taken back. */
export function finishDrawing(editor: Editor): void {
  const { drawing, level } = editor.state;
  if (!drawing) return;
  const tip = networkOf(level).nodeById.get(drawing.tip)!;
  if (drawing.steps === 1 && (drawing.grows === 'branch' || tip.waysIn + tip.out.length === 0)) editor.undo();
  editor.set({ drawing: null });
}

/** How far, in cells, a hand may wander from a leg before that counts as a bend. */
const WOBBLE = 0.55;

/** The waypoints to put between the two ends of a stroke. */
export function bendsOf(stroke: readonly Point[], from: Point, to: Point, snap: SnapMode): Point[] {
  const rough = simplifyLine([from, ...stroke, to], WOBBLE)
    .slice(1, -1)
    .map((point) => snapTo(snap, point));
  const distinct = rough.filter((point, i) => !samePlace(point, rough[i - 1] ?? from));
  while (distinct.length > 0 && distance(distinct.at(-1)!, to) < WOBBLE) distinct.pop();
  // Snapping can line up points that were apart.
  return simplifyLine([from, ...distinct, to], 0.05).slice(1, -1);
}

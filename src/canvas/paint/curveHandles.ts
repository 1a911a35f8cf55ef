import { between, legPieces, type Leg, type Node } from '../../core/internal.ts';
import { toScreen } from '../../editor/camera.ts';
import type { CurveHandle } from '../../editor/tools/curveHandles.ts';
import { distance, type Point } from '../../level/geometry.ts';
import { faded } from '../color.ts';
import { polyline, visibleLegs } from './legs.ts';
import { fill, stroke, type Scene } from './scene.ts';
import { waypointRadius } from './waypoints.ts';

/** From the middle of a handle's diamond to a corner, in pixels. */
const TIP_SIZE = 5.5;
/** In pixels. An arc that passes nearer than this to its waypoint touches it. */
const LEAST_CUT = 8;
const GUIDE_DASH = [2, 5];

/** Adds a line from a waypoint's rim, so that it does not cross the number. */
function addSpoke({ camera }: Scene, node: Point, to: Point, into: Path2D): void {
  const part = (waypointRadius(camera) + 1.5) / camera.zoom / distance(node, to);
  if (part < 1) polyline(camera, [between(node, to, part), to], into);
}

/** A diamond, so that a handle differs from a waypoint by more than colour. */
export function paintHandleTip({ ctx, camera, theme }: Scene, tip: Point, isLit = false): void {
  const { x, y } = toScreen(camera, tip);
  const size = isLit ? TIP_SIZE + 2 : TIP_SIZE;
  const diamond = new Path2D(`M${x - size} ${y}L${x} ${y - size}L${x + size} ${y}L${x} ${y + size}Z`);
  stroke(ctx, diamond, faded(theme.ink, 0.6), 4);
  fill(ctx, diamond, isLit ? theme.accent : theme.paper);
  stroke(ctx, diamond, isLit ? theme.paper : theme.accent, 1.5);
}

export function paintCurveHandles(scene: Scene, handles: readonly CurveHandle[]): void {
  const { ctx, theme } = scene;
  const spokes = new Path2D();
  for (const { node, tip } of handles) addSpoke(scene, node, tip, spokes);
  stroke(ctx, spokes, faded(theme.ink, 0.5), 3.25);
  stroke(ctx, spokes, theme.paper, 1.25);
  for (const { tip } of handles) paintHandleTip(scene, tip);
}

/** The corners that arcs cut off, which show what a waypoint beside its path belongs to. */
export function paintCutCorners(scene: Scene, legs: readonly Leg[]): void {
  const guides = new Path2D();
  for (const leg of visibleLegs(
    scene,
    legs.filter(({ curve }) => curve),
  )) {
    const pieces = legPieces(leg);
    const straight = pieces.find((piece) => piece.length === 2);
    const isCut = (node: Node, end: Point): boolean => distance(node, end) * scene.camera.zoom > LEAST_CUT;
    const [first, last] = [pieces[0]![0], pieces.at(-1)!.at(-1)!];
    const middle = between(leg.from, leg.to, 0.5);
    if (isCut(leg.from, first)) addSpoke(scene, leg.from, straight?.[0] ?? middle, guides);
    if (isCut(leg.to, last)) addSpoke(scene, leg.to, straight?.[1] ?? middle, guides);
  }
  stroke(scene.ctx, guides, faded(scene.theme.ink, 0.35), 3, GUIDE_DASH);
  stroke(scene.ctx, guides, faded(scene.theme.paper, 0.8), 1.25, GUIDE_DASH);
}

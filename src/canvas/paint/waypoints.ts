import type { Node } from '../../core/internal.ts';
import { toScreen, visibleBox, type Camera } from '../../editor/camera.ts';
import { flightsBeneath } from '../../level/flights.ts';
import { clamp, inside, type Point } from '../../level/geometry.ts';
import { pathColor } from '../../level/looks.ts';
import { spawnNodes } from '../../level/network.ts';
import { faded, shade } from '../color.ts';
import { writeText } from './label.ts';
import { circle, fill, stroke, type Scene } from './scene.ts';

const SMALLEST_RADIUS_WITH_NUMBER = 6.5;
export const SMALLEST_RADIUS_WITH_LABEL = 4;
/** With more waypoints than this in view, discs would bury the map, so they are dots. */
export const MOST_NUMBERED = 400;
/** Where a cell is smaller than a dot, more dots than this would only hide their path. */
const MOST_DOTS = 12_000;
const DOT_PIXELS = 3;

export function waypointRadius(camera: Camera): number {
  // Large enough for a number as soon as one fits in a cell.
  return clamp(camera.zoom * 0.24, camera.zoom >= 15 ? 7 : 2.5, 10.5);
}

export function visibleNodes({ camera, viewport, level }: Scene, nodes: readonly Node[]): Node[] {
  if (nodes.length > MOST_DOTS && camera.zoom < DOT_PIXELS) return [];
  const box = visibleBox(camera, viewport, 60);
  return nodes.filter((node) => inside(box, node) && !level.paths[node.path]!.hidden);
}

/** A filled ring for a spawn and a chequered one for an exit, so that the two differ by more than colour. */
function paintEnd(scene: Scene, at: Point, end: 'spawn' | 'exit', radius: number): void {
  const { ctx, theme } = scene;
  const ring = circle(at.x, at.y, radius);
  fill(ctx, circle(at.x, at.y, radius + 3.5), faded(theme.ink, 0.8));
  stroke(ctx, ring, end === 'spawn' ? theme.good : theme.paper, 3.5);
  if (end === 'spawn') return;
  ctx.strokeStyle = theme.danger;
  ctx.lineCap = 'butt';
  ctx.setLineDash([(Math.PI * radius) / 6]);
  ctx.stroke(ring);
}

/** The spawns and exits among some waypoints. */
export function paintEnds(scene: Scene, nodes: readonly Node[], radius = waypointRadius(scene.camera) + 5): void {
  const { camera, level } = scene;
  const spawns = new Set(spawnNodes(level));
  const ends = nodes.filter(({ order, out }) => order === 0 || out.length === 0);
  for (const node of visibleNodes(scene, ends)) {
    if (spawns.has(node)) paintEnd(scene, toScreen(camera, node), 'spawn', radius);
    else if (node.out.length === 0) paintEnd(scene, toScreen(camera, node), 'exit', radius);
  }
}

export function paintWaypoint(scene: Scene, node: Node, back: string, rim: string, text: string): void {
  const at = toScreen(scene.camera, node);
  const radius = waypointRadius(scene.camera);
  const disc = circle(at.x, at.y, radius);
  fill(scene.ctx, disc, back);
  stroke(scene.ctx, disc, rim, radius > 5 ? 2 : 1.25);
  if (radius < SMALLEST_RADIUS_WITH_NUMBER) return;
  const number = String(node.order + 1);
  writeText(scene, number, at, text, Math.min(radius * 1.1, (radius * 2.4) / number.length));
}

export function paintDots({ ctx, camera, level }: Scene, nodes: readonly Node[], color?: string): void {
  for (const [i, node] of nodes.entries()) {
    if (node.path !== nodes[i - 1]?.path) ctx.fillStyle = color ?? shade(pathColor(level, node.path), 0.5);
    const { x, y } = toScreen(camera, node);
    ctx.fillRect(x - DOT_PIXELS / 2, y - DOT_PIXELS / 2, DOT_PIXELS, DOT_PIXELS);
  }
}

/** Numbered waypoints with their spawn and exit marks. */
export function paintWaypoints(scene: Scene, nodes: readonly Node[]): void {
  const { level, theme } = scene;
  const shown = visibleNodes(scene, nodes);
  paintEnds(scene, nodes);
  if (shown.length > MOST_NUMBERED) return paintDots(scene, shown);
  for (const node of shown.toSorted(flightsBeneath(level))) {
    const color = pathColor(level, node.path);
    paintWaypoint(scene, node, theme.ink, color, theme.paper);
  }
}

import { legPoints, type Leg } from '../../core/internal.ts';
import { toScreen, visibleBox } from '../../editor/camera.ts';
import type { Camera } from '../../editor/camera.ts';
import { clamp, distance } from '../../level/geometry.ts';
import type { Box, Point } from '../../level/geometry.ts';
import { pathColor } from '../../level/looks.ts';
import { ownerOf } from '../../level/network.ts';
import { faded } from '../color.ts';
import { fill, stroke } from './scene.ts';
import type { Scene } from './scene.ts';

const ARROW_SPACING = 130;
const SHORTEST_LEG_WITH_ARROW = 34;
const MOST_ARROWS_A_LEG = 200;
/** With more legs than this in view, bends within so many pixels are left out, or one stroke would take a second. */
const DENSE = { legs: 2000, pixels: 6 };

export function lineWidth(camera: Camera): number {
  return clamp(camera.zoom * 0.08, 1.5, 4);
}

export function polyline(camera: Camera, points: readonly Point[], into = new Path2D()): Path2D {
  points.forEach((point, i) => {
    const { x, y } = toScreen(camera, point);
    if (i === 0) into.moveTo(x, y);
    else into.lineTo(x, y);
  });
  return into;
}

/** Legs as one shape. Those that follow on from each other are one line. */
function outline(camera: Camera, legs: readonly Leg[]): Path2D {
  const shape = new Path2D();
  const least = legs.length > DENSE.legs ? DENSE.pixels / camera.zoom : 0;
  let line: Point[] = [];
  legs.forEach((leg, i) => {
    const ends = legs[i + 1]?.from !== leg.to;
    for (const point of legPoints(leg)) if (!line[0] || distance(line.at(-1)!, point) > least) line.push(point);
    if (!ends) return;
    polyline(camera, [...line, leg.to], shape);
    line = [];
  });
  return shape;
}

/** The point a given distance along a line, and the line's direction there. */
export function pointAlong(points: readonly Point[], wanted: number): Point & { angle: number } {
  let rest = wanted;
  let i = 1;
  for (; i < points.length - 1 && rest > distance(points[i - 1]!, points[i]!); i++)
    rest -= distance(points[i - 1]!, points[i]!);
  const [a, b] = [points[i - 1]!, points[i]!];
  const angle = Math.atan2(b.y - a.y, b.x - a.x);
  return { x: a.x + Math.cos(angle) * rest, y: a.y + Math.sin(angle) * rest, angle };
}

function addArrows(camera: Camera, leg: Leg, arrows: Path2D): void {
  const { length } = leg;
  if (length * camera.zoom < SHORTEST_LEG_WITH_ARROW) return;
  const points = legPoints(leg);
  const count = clamp(Math.round((length * camera.zoom) / ARROW_SPACING), 1, MOST_ARROWS_A_LEG);
  const size = lineWidth(camera) * 0.9 + 2.6;
  for (let i = 0; i < count; i++) {
    const at = pointAlong(points, ((i + 0.5) * length) / count);
    const { x, y } = toScreen(camera, at);
    const [dx, dy] = [Math.cos(at.angle) * size, Math.sin(at.angle) * size];
    arrows.moveTo(x + dx, y + dy);
    arrows.lineTo(x - dx * 0.7 - dy * 0.85, y - dy * 0.7 + dx * 0.85);
    arrows.lineTo(x - dx * 0.7 + dy * 0.85, y - dy * 0.7 - dx * 0.85);
    arrows.closePath();
  }
}

function mayShow(box: Box, { from, to, curve, length }: Leg): boolean {
  const bulge = curve ? length / 2 : 0;
  return (
    Math.max(from.x, to.x) + bulge >= box.left &&
    Math.min(from.x, to.x) - bulge <= box.right &&
    Math.max(from.y, to.y) + bulge >= box.top &&
    Math.min(from.y, to.y) - bulge <= box.bottom
  );
}

function visibleLegs({ camera, viewport, level }: Scene, legs: readonly Leg[]): Leg[] {
  const box = visibleBox(camera, viewport, 40);
  return legs.filter((leg) => mayShow(box, leg) && !level.paths[ownerOf(level, leg)]!.hidden);
}

/** Legs in their path's colour, with direction arrows. Teleports are dotted. */
export function paintLegs(scene: Scene, legs: readonly Leg[]): void {
  const { ctx, camera, level, theme } = scene;
  const byPath = new Map<number, Leg[]>();
  for (const leg of visibleLegs(scene, legs)) {
    const owner = ownerOf(level, leg);
    if (!byPath.get(owner)?.push(leg)) byPath.set(owner, [leg]);
  }

  const width = lineWidth(camera);
  const casing = faded(theme.ink, 0.62);
  const dots = [0.1, width * 2 + 4];
  for (const [owner, owned] of byPath) {
    const [walked, jumped] = [false, true].map((teleport) =>
      outline(
        camera,
        owned.filter(({ from }) => from.teleport === teleport),
      ),
    ) as [Path2D, Path2D];
    const arrows = new Path2D();
    for (const leg of owned) addArrows(camera, leg, arrows);
    const color = pathColor(level, owner);
    // On a bare board the path is its own road.
    if (!level.tiles && !level.background) stroke(ctx, walked, faded(color, 0.2), camera.zoom * 0.72);
    stroke(ctx, walked, casing, width + 3);
    stroke(ctx, jumped, casing, width + 3, dots);
    stroke(ctx, arrows, casing, 3);
    stroke(ctx, walked, color, width);
    stroke(ctx, jumped, color, width, dots);
    fill(ctx, arrows, color);
  }
}

/** A glow along legs. */
export function highlightLegs(scene: Scene, legs: readonly Leg[], color: string, alpha = 0.38): void {
  const shape = outline(scene.camera, visibleLegs(scene, legs));
  stroke(scene.ctx, shape, faded(color, alpha), lineWidth(scene.camera) + 11);
}

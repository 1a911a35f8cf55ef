import { legPoints, passingPoint, type Leg } from '../../core/internal.ts';
import { toScreen, visibleBox, type Camera } from '../../editor/camera.ts';
import { flownOnly } from '../../level/flights.ts';
import { clamp, distance, inside, type Box, type Point } from '../../level/geometry.ts';
import { pathColor } from '../../level/looks.ts';
import { ownerOf } from '../../level/network.ts';
import { hasArt } from '../../level/tileUses.ts';
import { faded } from '../color.ts';
import { fill, stroke, type Scene } from './scene.ts';

/** Sand that the ground shows through, so that it is not taken for painted road. */
const BARE_ROAD = 'rgb(246 228 176 / 0.6)';
const WAYS = ['walked', 'flown', 'jumped'] as const;
const ARROW_SPACING = 130;
const SHORTEST_LEG_WITH_ARROW = 34;
const MOST_ARROWS_A_LEG = 200;
/** For each so many legs in view, bends of another pixel are left out, or one stroke could take a second. */
const LEGS_A_PIXEL = 4000;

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
  const least = legs.length / LEGS_A_PIXEL / camera.zoom;
  let line: Point[] = [];
  for (let i = 0; i < legs.length; i++) {
    const leg = legs[i]!;
    if (line.length === 0) line.push(passingPoint(leg.from));
    const isLast = legs[i + 1]?.from !== leg.to;
    if (isLast || distance(line[line.length - 1]!, leg.to) >= least) line.push(...legPoints(leg).slice(1));
    if (!isLast) continue;
    polyline(camera, line, shape);
    line = [];
  }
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
  if (inside(box, from)) return true;
  const bulge = curve ? length : 0;
  return (
    Math.max(from.x, to.x) + bulge >= box.left &&
    Math.min(from.x, to.x) - bulge <= box.right &&
    Math.max(from.y, to.y) + bulge >= box.top &&
    Math.min(from.y, to.y) - bulge <= box.bottom
  );
}

export function visibleLegs({ camera, viewport, level }: Scene, legs: readonly Leg[]): Leg[] {
  const box = visibleBox(camera, viewport, 40);
  const shown = legs.filter((leg) => mayShow(box, leg));
  return level.paths.some(({ hidden }) => hidden)
    ? shown.filter((leg) => !level.paths[ownerOf(level, leg)]!.hidden)
    : shown;
}

/** Legs in their path's colour, with direction arrows. Teleports are dotted, and what only flyers take is dashed. */
export function paintLegs(scene: Scene, legs: readonly Leg[]): void {
  const { ctx, camera, level, theme } = scene;
  const aloft = flownOnly(level);
  const byPath: (Record<(typeof WAYS)[number], Leg[]> & { arrows: Path2D })[] = [];
  for (const leg of visibleLegs(scene, legs)) {
    const owned = (byPath[ownerOf(level, leg)] ??= { walked: [], flown: [], jumped: [], arrows: new Path2D() });
    owned[leg.from.teleport ? 'jumped' : aloft.has(leg.from) ? 'flown' : 'walked'].push(leg);
    if (leg.length * camera.zoom >= SHORTEST_LEG_WITH_ARROW) addArrows(camera, leg, owned.arrows);
  }

  const width = lineWidth(camera);
  const casing = faded(theme.ink, 0.62);
  const dashes = { walked: [], flown: [width * 3, width * 2 + 6], jumped: [0.1, width * 2 + 4] };
  const shapes = byPath.map((owned) => ({
    lines: WAYS.map((way) => ({ way, line: outline(camera, owned[way]) })),
    arrows: owned.arrows,
  }));
  // On a bare board the paths are their own road.
  if (!level.tiles && !hasArt(level))
    for (const { way, line } of shapes.flatMap(({ lines }) => lines))
      if (way === 'walked') stroke(ctx, line, BARE_ROAD, camera.zoom * 0.72);
  shapes.forEach(({ lines, arrows }, owner) => {
    const color = pathColor(level, owner);
    for (const { way, line } of lines) stroke(ctx, line, casing, width + 3, dashes[way]);
    stroke(ctx, arrows, casing, 3);
    for (const { way, line } of lines) stroke(ctx, line, color, width, dashes[way]);
    fill(ctx, arrows, color);
  });
}

/** A glow along legs. */
export function highlightLegs(scene: Scene, legs: readonly Leg[], color: string, alpha = 0.38): void {
  const shape = outline(scene.camera, visibleLegs(scene, legs));
  stroke(scene.ctx, shape, faded(color, alpha), lineWidth(scene.camera) + 11);
}

import type { Point } from '../../level/geometry.ts';
import { faded, shade } from '../color.ts';
import { circle, fill, stroke, type Scene } from './scene.ts';

// What is drawn round one enemy. Points and sizes are on screen, and outlines in a frame where its body is 20 across.

/** On an enemy of fewer pixels, a mark would only be a smudge. */
const SMALLEST_MARKED = 9;
/** In cells. */
const LARGEST_PINNED = 0.7;
/** Darker than the theme's ink, which is lost on dark ground. */
const SHADOW = 'rgb(0 0 0 / 0.45)';
const SHARDS = 6;
const FLAME =
  'M0 0C-4 0-6-2.4-6-5.2C-6-7.6-4.6-8.6-4.2-11C-3-10.2-2.4-9.2-2.2-8C-.6-10-1-13 1.2-16C2-12 6-9.6 6-5.2C6-2.4 4 0 0 0Z';
const FLAME_CORE =
  'M0-1.2C-1.8-1.2-2.7-2.4-2.7-3.7C-2.7-5.6-.6-6.2.4-8.4C1.2-6.4 2.7-5.6 2.7-3.7C2.7-2.4 1.8-1.2 0-1.2Z';
const PLUS = 'M-1.3-4H1.3V-1.3H4V1.3H1.3V4H-1.3V1.3H-4V-1.3H-1.3Z';
/** In radians a second. */
const FLICKER = 14;

/** Runs `paint` in the frame of an enemy, if that is large enough to mark. */
function onEnemy({ ctx }: Scene, { x, y }: Point, size: number, paint: () => void): void {
  if (size < SMALLEST_MARKED) return;
  ctx.save();
  ctx.translate(x, y);
  ctx.scale(size / 20, size / 20);
  paint();
  ctx.restore();
}

/** Moves the frame to a spot on an enemy, and keeps what is pinned there from growing with a large one. */
function pin({ ctx, camera }: Scene, size: number, x: number, y: number): void {
  const scale = Math.min(1, (LARGEST_PINNED * camera.zoom) / size);
  ctx.transform(scale, 0, 0, scale, x, y);
}

function paintOutlined({ ctx, theme }: Scene, shape: Path2D, color: string): void {
  stroke(ctx, shape, theme.ink, 2);
  fill(ctx, shape, color);
}

function outlines(): Record<'shards' | 'flame' | 'core' | 'plus', Path2D> {
  const shards = new Path2D();
  for (let i = 0; i < SHARDS; i++)
    shards.addPath(new Path2D('M7.5 0L11.5-2.7L16 0L11.5 2.7Z'), new DOMMatrix().rotate(((i + 1) * 360) / SHARDS));
  return { shards, flame: new Path2D(FLAME), core: new Path2D(FLAME_CORE), plus: new Path2D(PLUS) };
}

function outlinesOf({ cache }: Scene): ReturnType<typeof outlines> {
  return cache.get(outlines, [], outlines);
}

/** A star of ice, to go under the body. */
export function paintFrost(scene: Scene, at: Point, size: number, color: string): void {
  onEnemy(scene, at, size, () => {
    fill(scene.ctx, circle(0, 0, 13), faded(color, 0.7));
    paintOutlined(scene, outlinesOf(scene).shards, shade(color, 0.35));
  });
}

/** It flickers by `phase`, in seconds. */
export function paintFlame(scene: Scene, at: Point, size: number, color: string, phase: number): void {
  const { ctx, theme } = scene;
  const { flame, core } = outlinesOf(scene);
  onEnemy(scene, at, size, () => {
    const [lean, height] = [Math.sin(phase * FLICKER) * 0.1, 0.9 + Math.sin(phase * FLICKER * 0.7) * 0.07];
    pin(scene, size, -7, 5);
    ctx.transform(0.9, 0, lean, height, 0, 0);
    paintOutlined(scene, flame, color);
    fill(ctx, core, theme.paper);
  });
}

export function paintHealerBadge(scene: Scene, at: Point, size: number): void {
  onEnemy(scene, at, size, () => {
    pin(scene, size, 7.5, 7.5);
    paintOutlined(scene, outlinesOf(scene).plus, scene.theme.paper);
  });
}

export function paintHealerReach({ ctx, theme }: Scene, { x, y }: Point, radius: number): void {
  const reach = circle(x, y, radius);
  stroke(ctx, reach, faded(theme.ink, 0.3), 3.5, [0, 8]);
  stroke(ctx, reach, shade(theme.good, 0.5), 2, [0, 8]);
}

export function paintShadow({ ctx }: Scene, { x, y }: Point, size: number): void {
  const shadow = new Path2D();
  shadow.ellipse(x, y + size * 0.08, size * 0.42, size * 0.2, 0, 0, 2 * Math.PI);
  fill(ctx, shadow, SHADOW);
}

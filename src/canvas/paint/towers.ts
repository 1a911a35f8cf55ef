import { coveredRoad, coveredTime } from '../../balance/coverage.ts';
import { toScreen } from '../../editor/camera.ts';
import type { Point } from '../../level/geometry.ts';
import { towerLook } from '../../level/looks.ts';
import type { TowerType } from '../../level/schema.ts';
import { figure } from '../../level/wording.ts';
import { faded, shade } from '../color.ts';
import { paintLabel } from './label.ts';
import { lineWidth, polyline } from './legs.ts';
import { circle, fill, stroke, type Scene } from './scene.ts';

const STONE = '#aeb4bf';

/** A stone keep seen from above, with its type's emblem. */
export function paintTower(scene: Scene, at: Point, typeId: string): void {
  const { ctx, camera, level, theme } = scene;
  const { color, emblem } = towerLook(level, typeId);
  const { x, y } = toScreen(camera, at);
  const slab = (top: number, height: number): Path2D => {
    const shape = new Path2D();
    shape.roundRect(-15, top, 30, height, 7);
    return shape;
  };
  ctx.save();
  ctx.translate(x, y);
  ctx.scale(camera.zoom / 40, camera.zoom / 40);
  fill(ctx, slab(-10, 30), faded(theme.ink, 0.22));
  stroke(ctx, slab(-17, 33), theme.ink, 3);
  fill(ctx, slab(-17, 33), shade(STONE, -0.42));
  fill(ctx, slab(-17, 28), STONE);
  ctx.translate(0, -3);
  fill(ctx, circle(0, 0, 11.5), shade(STONE, -0.72));
  ctx.scale(0.8, 0.8);
  fill(ctx, new Path2D(emblem), color);
  ctx.restore();
}

export function paintTowers(scene: Scene, active: boolean): void {
  scene.ctx.globalAlpha = active ? 1 : 0.35;
  for (const tower of scene.level.towers.toSorted((a, b) => a.y - b.y)) paintTower(scene, tower, tower.type);
  scene.ctx.globalAlpha = 1;
}

/** A tower's reach, the road within it, and how long an enemy spends there. */
export function paintRange(scene: Scene, at: Point, type: TowerType, labelled: boolean): void {
  const { ctx, camera, level, theme } = scene;
  const { color } = towerLook(level, type.id);
  const { x, y } = toScreen(camera, at);
  const reach = circle(x, y, type.range * camera.zoom);
  fill(ctx, reach, faded(theme.paper, 0.12));
  stroke(ctx, reach, faded(theme.ink, 0.45), 3.5);
  stroke(ctx, reach, theme.paper, 1.5);
  const road = new Path2D();
  for (const line of coveredRoad(level, at, type.range)) polyline(camera, line, road);
  // See-through, so that waypoints and enemies under it stay legible.
  stroke(ctx, road, faded(color, 0.6), lineWidth(camera) + 9);
  if (labelled)
    paintLabel(scene, `covers ${figure(coveredTime(level, at, type.range), 1)} s`, { x, y: y - camera.zoom / 2 - 12 });
}

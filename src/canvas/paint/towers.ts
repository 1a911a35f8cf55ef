import { coveredRoad, coveredTime } from '../../balance/coverage.ts';
import { toScreen } from '../../editor/camera.ts';
import type { ShownTower } from '../../editor/shownTowers.ts';
import type { Point } from '../../level/geometry.ts';
import { towerLook } from '../../level/looks.ts';
import type { TowerType } from '../../level/schema.ts';
import { figure } from '../../level/wording.ts';
import { faded, shade } from '../color.ts';
import { paintLabel } from './label.ts';
import { lineWidth, polyline } from './legs.ts';
import { circle, fill, stroke, strokeSelected, type Scene } from './scene.ts';

const STONE = '#aeb4bf';

/** More would not fit along a tower's wall. */
const MOST_PIPS = 4;

/** Runs `paint` in a frame 40 across, with the tower in its middle. */
function onTower({ ctx, camera }: Scene, at: Point, paint: () => void): void {
  const { x, y } = toScreen(camera, at);
  ctx.save();
  ctx.translate(x, y);
  ctx.scale(camera.zoom / 40, camera.zoom / 40);
  paint();
  ctx.restore();
}

function slab(top: number, height: number): Path2D {
  const shape = new Path2D();
  shape.roundRect(-15, top, 30, height, 7);
  return shape;
}

function emblemOf(outline: string): Path2D {
  const emblem = new Path2D();
  emblem.addPath(new Path2D(outline), { a: 0.8, d: 0.8, f: -3 });
  return emblem;
}

function paintPips({ ctx, theme }: Scene, rank: number): void {
  const count = Math.min(rank, MOST_PIPS);
  for (let i = 0; i < count; i++) {
    const pip = new Path2D(`M${(i - (count - 1) / 2) * 8.5}-21l4 4.5l-4 4.5l-4-4.5Z`);
    stroke(ctx, pip, theme.ink, 2.5);
    fill(ctx, pip, theme.warning);
  }
}

/** A stone keep seen from above, with its type's emblem and a pip for each upgrade. */
export function paintTower(scene: Scene, at: Point, typeId: string, upgrades = 0): void {
  const { ctx, level, theme } = scene;
  const { color, emblem, rank } = towerLook(level, typeId);
  onTower(scene, at, () => {
    fill(ctx, slab(-10, 30), faded(theme.ink, 0.22));
    stroke(ctx, slab(-17, 33), theme.ink, 3);
    fill(ctx, slab(-17, 33), shade(STONE, -0.42));
    fill(ctx, slab(-17, 28), STONE);
    fill(ctx, circle(0, -3, 11.5), shade(STONE, -0.72));
    fill(ctx, emblemOf(emblem), color);
    paintPips(scene, Math.max(rank, upgrades));
  });
}

/** The outline of a tower to come, struck through if it never can. */
function paintGhost(scene: Scene, { type, state, ...at }: ShownTower): void {
  const { ctx, level, theme } = scene;
  const { color, emblem } = towerLook(level, type);
  onTower(scene, at, () => {
    fill(ctx, slab(-17, 31), faded(theme.ink, 0.42));
    stroke(ctx, slab(-17, 31), faded(theme.paper, 0.9), 1.5, [3.5, 4]);
    fill(ctx, emblemOf(emblem), faded(color, 0.7));
    if (state !== 'skipped') return;
    const bar = new Path2D('M-11 9L11-13');
    stroke(ctx, bar, theme.ink, 6);
    stroke(ctx, bar, theme.danger, 3);
  });
}

export function paintTowers(scene: Scene, active: boolean, towers: readonly ShownTower[]): void {
  scene.ctx.globalAlpha = active ? 1 : 0.35;
  for (const tower of towers.toSorted((a, b) => a.y - b.y)) {
    if (tower.state === 'standing') paintTower(scene, tower, tower.type, tower.rank);
    else paintGhost(scene, tower);
  }
  scene.ctx.globalAlpha = 1;
}

export function paintTowerFrame(scene: Scene, at: Point): void {
  const { camera } = scene;
  const { x, y } = toScreen(camera, at);
  const frame = new Path2D();
  frame.roundRect(x - camera.zoom / 2, y - camera.zoom / 2, camera.zoom, camera.zoom, camera.zoom / 4);
  strokeSelected(scene, frame);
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
  if (type.minRange) stroke(ctx, circle(x, y, type.minRange * camera.zoom), theme.paper, 1.5, [4, 6]);
  const road = new Path2D();
  for (const line of coveredRoad(level, at, type)) polyline(camera, line, road);
  // See-through, so that waypoints and enemies under it stay legible.
  stroke(ctx, road, faded(color, 0.6), lineWidth(camera) + 9);
  if (labelled)
    paintLabel(scene, `covers ${figure(coveredTime(level, at, type), 1)} s`, { x, y: y - camera.zoom / 2 - 12 });
}

import type { Flash } from '../../balance/flashes.ts';
import { FLASH_SECONDS, type BattleView } from '../../balance/BattleView.ts';
import type { BattleShot } from '../../battle/internal.ts';
import { toScreen } from '../../editor/camera.ts';
import { drawnPlace } from '../../editor/appearances.ts';
import { distance, type Point } from '../../level/geometry.ts';
import { towerLook } from '../../level/looks.ts';
import { faded, shade } from '../color.ts';
import { jagged } from './jagged.ts';
import { fade } from './fade.ts';
import { polyline } from './legs.ts';
import { circle, fill, stroke, type Scene } from './scene.ts';

// What towers do, each in its type's colour.

const SECONDS = { shot: 0.16, hit: 0.16, chain: 0.3, splash: FLASH_SECONDS };
/** In cells: how far above a tower's place its emblem is, how wide a shot is, and how long its trail. */
const [MUZZLE, SHOT_SIZE, TRAIL] = [0.08, 0.32, 0.8];
/** Which way an emblem points, in turns from right, where that is not up. */
const EMBLEM_FACING = new Map([
  ['arrow', -1 / 8],
  ['drop', 1 / 4],
]);
/** The part of its time in which a splash grows to its radius. */
const SPLASH_GROWTH = 0.5;

type Aimed = Pick<BattleShot, 'enemy' | 'enemyType' | 'group' | 'x' | 'y'>;

/** Where the enemy of an event was drawn at the time. */
function placeThen({ level }: Scene, battle: BattleView, { enemy: id, enemyType, group, x, y }: Aimed): Point {
  return drawnPlace(level, { id, type: battle.enemyTypeOf(enemyType), group, x, y });
}

/** Where it is drawn now, if it lives. */
function placeNow(scene: Scene, battle: BattleView, event: Aimed): Point {
  const { x, y } = battle.placeOfEnemy(event.enemy) ?? event;
  return placeThen(scene, battle, { ...event, x, y });
}

function muzzleOf(battle: BattleView, tower: number): Point {
  const { x, y } = battle.placeOfTower(tower);
  return { x, y: y - MUZZLE };
}

function paintTracer({ ctx, camera, theme }: Scene, from: Point, to: Point, color: string, age: number): void {
  const { x, y } = toScreen(camera, to);
  const tracer = polyline(camera, [from, to]);
  stroke(ctx, tracer, color, camera.zoom * 0.1);
  stroke(ctx, tracer, theme.paper, camera.zoom * 0.04);
  fill(ctx, circle(x, y, camera.zoom * (0.08 + age * 0.1)), theme.paper);
}

function paintBolt({ ctx, camera, theme }: Scene, from: Point, to: Point, color: string, seed: number): void {
  const { x, y } = toScreen(camera, to);
  const bolt = circle(x, y, camera.zoom * 0.03, polyline(camera, jagged(from, to, seed)));
  stroke(ctx, bolt, faded(shade(color, -0.6), 0.55), camera.zoom * 0.075 + 2);
  stroke(ctx, bolt, color, camera.zoom * 0.075);
  stroke(ctx, bolt, theme.paper, camera.zoom * 0.022);
}

function paintRing({ ctx, camera }: Scene, at: Point, radius: number, color: string): void {
  const { x, y } = toScreen(camera, at);
  const ring = circle(x, y, radius * camera.zoom);
  stroke(ctx, ring, faded(shade(color, -0.6), 0.55), camera.zoom * 0.055 + 2);
  stroke(ctx, ring, color, camera.zoom * 0.055);
}

/** The whole area shows at once, so that a paused picture tells who was in it. */
function paintSplash(scene: Scene, at: Point, radius: number, color: string, age: number): void {
  const { ctx, camera } = scene;
  const { x, y } = toScreen(camera, at);
  fill(ctx, circle(x, y, radius * camera.zoom), faded(color, 0.3));
  paintRing(scene, at, radius * (1 - 0.75 * Math.max(0, 1 - age / SPLASH_GROWTH) ** 2), color);
}

function isBolt({ setup }: BattleView, { type, towerType }: Flash): boolean {
  return type === 'chain' || (type === 'shot' && !!setup.towerTypes[setup.towerTypeById.get(towerType)!]!.chain);
}

function paintFlash(scene: Scene, battle: BattleView, flash: Flash): void {
  const bolt = isBolt(battle, flash);
  const age = fade(scene, battle.time - flash.time, SECONDS[bolt ? 'chain' : flash.type]);
  if (age >= 1) return;
  // A thin line is lost if it fades as early as the rest.
  if (bolt) scene.ctx.globalAlpha = 1 - age ** 4;
  const { color } = towerLook(scene.level, flash.towerType);
  if (flash.type === 'splash') return paintSplash(scene, flash, flash.radius, color, age);
  if (flash.type === 'hit') return paintRing(scene, placeNow(scene, battle, flash), 0.1 + age * 0.16, color);
  const from = flash.type === 'chain' ? placeNow(scene, battle, flash.from) : muzzleOf(battle, flash.tower);
  if (bolt) paintBolt(scene, from, placeNow(scene, battle, flash), color, flash.enemy + flash.time);
  else paintTracer(scene, from, placeThen(scene, battle, flash), color, age);
}

function paintFlashes(scene: Scene, battle: BattleView, isWanted: (flash: Flash) => boolean): void {
  for (const flash of battle.flashes) if (isWanted(flash)) paintFlash(scene, battle, flash);
  scene.ctx.globalAlpha = 1;
}

/** The tower's emblem, flying point first with a trail behind it. */
function paintShot(scene: Scene, battle: BattleView, shot: BattleShot): void {
  const { ctx, camera, level, theme } = scene;
  const { color, shape, emblem } = towerLook(level, shot.towerType);
  const from = muzzleOf(battle, shot.tower);
  const to = placeThen(scene, battle, { ...shot, x: shot.toX, y: shot.toY });
  const part = (battle.time - shot.time) / (shot.lands - shot.time);
  const { x, y } = toScreen(camera, { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
  // In the emblem's frame, which is 22 across.
  const unit = SHOT_SIZE / 22;
  const trail = Math.min(TRAIL, distance(from, to) * part) / unit;
  ctx.save();
  ctx.translate(x, y);
  ctx.rotate(Math.atan2(to.y - from.y, to.x - from.x));
  ctx.scale(unit * camera.zoom, unit * camera.zoom);
  fill(ctx, new Path2D(`M0-7L${-trail} 0L0 7Z`), faded(color, 0.6));
  fill(ctx, new Path2D(`M0-2.5L${-trail * 0.7} 0L0 2.5Z`), faded(theme.paper, 0.85));
  ctx.rotate(-(EMBLEM_FACING.get(shape) ?? -1 / 4) * 2 * Math.PI);
  const head = new Path2D(emblem);
  stroke(ctx, head, theme.ink, 4.5);
  fill(ctx, head, color);
  ctx.restore();
}

/** They lie on the ground, under the enemies. */
export function paintSplashes(scene: Scene, battle: BattleView): void {
  paintFlashes(scene, battle, ({ type }) => type === 'splash');
}

export function paintShots(scene: Scene, battle: BattleView): void {
  paintFlashes(scene, battle, ({ type }) => type !== 'splash');
  for (const shot of battle.shotsInFlight()) paintShot(scene, battle, shot);
}

/** All that is drawn over a crowd: the plain lines of shots that land at once. */
export function paintTracers(scene: Scene, battle: BattleView): void {
  paintFlashes(scene, battle, (flash) => flash.type === 'shot' && !isBolt(battle, flash));
}

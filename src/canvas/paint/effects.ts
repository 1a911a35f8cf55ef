import { endingsBetween } from '../../balance/history.ts';
import { toScreen } from '../../editor/camera.ts';
import type { Preview } from '../../editor/preview.ts';
import { itemsOf } from '../../level/items.ts';
import { groupLook, towerLook } from '../../level/looks.ts';
import { polyline } from './legs.ts';
import { circle, fill, stroke, type Scene } from './scene.ts';

/** How long each stays in view, in the level's seconds. They depend on the time alone, so they scrub too. */
const SECONDS = { shot: 0.16, death: 0.5, leak: 0.7 };
const MOST_ENDINGS = 200;
const SPARKS = 7;

export function paintEffects(scene: Scene, { replay, outcome }: Preview): void {
  const { ctx, camera, level, theme } = scene;
  const { zoom } = camera;
  /** Sets the fade, and gives how much of its time has passed. */
  const fade = ({ time }: { time: number }, seconds: number): number => {
    const age = Math.max(0, (replay.time - time) / seconds);
    ctx.globalAlpha = Math.max(0, 1 - age * age);
    return age;
  };
  for (const shot of replay.flashes) {
    const age = fade(shot, SECONDS.shot);
    if (age >= 1 || shot.type !== 'shot') continue;
    const { x, y } = toScreen(camera, shot);
    const tower = replay.placeOfTower(shot.tower);
    const tracer = polyline(camera, [{ x: tower.x, y: tower.y - 0.08 }, shot]);
    stroke(ctx, tracer, towerLook(level, shot.towerType).color, zoom * 0.1);
    stroke(ctx, tracer, theme.paper, zoom * 0.04);
    fill(ctx, circle(x, y, zoom * (0.08 + age * 0.1)), theme.paper);
  }
  for (const ending of outcome ? endingsBetween(outcome, replay.time - SECONDS.leak, replay.time, MOST_ENDINGS) : []) {
    const age = fade(ending, ending.killed ? SECONDS.death : SECONDS.leak);
    if (age >= 1) continue;
    const { x, y } = toScreen(camera, ending);
    if (!ending.killed) {
      stroke(ctx, circle(x, y, zoom * (0.4 + age * 0.6)), theme.danger, zoom * 0.12);
      continue;
    }
    const { color, size } = groupLook(level, itemsOf(level, 'group')[ending.group]!);
    const sparks = new Path2D();
    const flown = zoom * size * (0.3 + Math.sqrt(age) * 0.6);
    for (let i = 0; i < SPARKS; i++) {
      const angle = ending.time + (i * 2 * Math.PI) / SPARKS;
      circle(x + Math.cos(angle) * flown, y + Math.sin(angle) * flown, zoom * size * 0.15 * (1 - age * 0.6), sparks);
    }
    stroke(ctx, sparks, theme.ink, 1.5);
    fill(ctx, sparks, color);
  }
  ctx.globalAlpha = 1;
}

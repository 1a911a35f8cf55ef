import { toScreen } from '../../editor/camera.ts';
import type { Score, ShownTower } from '../../editor/shownTowers.ts';
import type { Point } from '../../level/geometry.ts';
import { faded } from '../color.ts';
import { writeText } from './label.ts';
import { fill, type Scene } from './scene.ts';

/** In pixels a cell. Any smaller and the plates would hide the towers, so only the idle ones are marked. */
const SMALLEST_ZOOM = 24;
const [LINE, TEXT, ICON, PAD] = [11, 9.5, 10, 3.5];
/** Outlines in a box from -4 to 4. */
const SWORD = 'M4-4V-2L-0.6 2L0.4 3L-0.4 3.8L-1.7 2.5L-3.2 4L-4 3.2L-2.5 1.7L-3.8 0.4L-3-0.4L-2 0.6L2-4Z';
const SKULL =
  'M0-4A3.8 3.6 0 0 1 2.2 2.5V4H-2.2V2.5A3.8 3.6 0 0 1 0-4ZM-1.5-1.2A1.1 1.1 0 0 0-1.5 1A1.1 1.1 0 0 0-1.5-1.2ZM1.5-1.2A1.1 1.1 0 0 0 1.5 1A1.1 1.1 0 0 0 1.5-1.2Z';

const short = new Intl.NumberFormat('en-US', { notation: 'compact' });

function paintPlate({ ctx }: Scene, { x, y }: Point, width: number, lines: number, color: string): void {
  const plate = new Path2D();
  plate.roundRect(x - width / 2 - PAD, y - LINE / 2 - 1, width + 2 * PAD, lines * LINE + 2, 5);
  fill(ctx, plate, color);
}

/** On one line if it has the room, and else on two. With room for neither, the kills are left out. */
function paintScore(scene: Scene, { damage, kills }: Score, at: Point, room: number, mayStack: boolean): void {
  const { ctx, theme } = scene;
  ctx.font = `650 ${TEXT}px ${theme.font}`;
  const parts = [
    { icon: SWORD, text: short.format(damage).toLowerCase() },
    { icon: SKULL, text: short.format(kills).toLowerCase() },
  ].map((part) => ({ ...part, width: ICON + ctx.measureText(part.text).width }));
  const across = parts[0]!.width + PAD + parts[1]!.width;
  const isStacked = across + 2 * PAD + 1 > room;
  const shown = isStacked && !mayStack ? parts.slice(0, 1) : parts;
  const width = isStacked ? Math.max(...shown.map((part) => part.width)) : across;
  paintPlate(scene, at, width, isStacked ? shown.length : 1, faded(theme.ink, 0.86));
  let [x, y] = [at.x - width / 2, at.y];
  for (const part of shown) {
    ctx.translate(x + 4, y);
    fill(ctx, new Path2D(part.icon), faded(theme.paper, 0.7));
    ctx.translate(-x - 4, -y);
    writeText(scene, part.text, { x: x + (ICON + part.width) / 2, y }, theme.paper, TEXT);
    if (isStacked) y += LINE;
    else x += part.width + PAD;
  }
}

function paintIdle(scene: Scene, at: Point): void {
  const { ctx, theme } = scene;
  const text = '0 dmg';
  ctx.font = `650 ${TEXT}px ${theme.font}`;
  paintPlate(scene, at, ctx.measureText(text).width + 2, 1, theme.warning);
  writeText(scene, text, at, theme.ink, TEXT);
}

/** Under each tower, its damage and kills over the whole battle. `chosen` are those to paint, if not all. */
export function paintScores(scene: Scene, towers: readonly ShownTower[], chosen = towers): void {
  const { camera, viewport } = scene;
  const { zoom } = camera;
  const cells = new Set(towers.map(({ x, y }) => `${Math.round(x)} ${Math.round(y)}`));
  for (const { score, ...tower } of chosen) {
    const { x, y } = toScreen(camera, tower);
    if (!score || x < -zoom || y < -zoom || x > viewport.width + zoom || y > viewport.height + zoom) continue;
    const hasTower = (across: number, down: number): boolean =>
      cells.has(`${Math.round(tower.x) + across} ${Math.round(tower.y) + down}`);
    const isCrowded = hasTower(-1, 0) || hasTower(1, 0);
    const isAboveOne = (isCrowded ? [0] : [-1, 0, 1]).some((across) => hasTower(across, 1));
    // Above another tower, the plate keeps to its own cell.
    const at = { x, y: y + Math.min(zoom * 0.42, isAboveOne ? zoom / 2 - LINE / 2 : Infinity) };
    if (score.damage === 0) paintIdle(scene, at);
    else if (zoom >= SMALLEST_ZOOM) paintScore(scene, score, at, zoom * (isCrowded ? 1 : 2), !isAboveOne);
  }
}

import { toScreen, type Size } from '../../editor/camera.ts';
import type { Score, ShownTower } from '../../editor/shownTowers.ts';
import type { Point } from '../../level/geometry.ts';
import { networkOf } from '../../level/network.ts';
import { faded } from '../color.ts';
import { labelSize, writeText, type Label } from './label.ts';
import { markerLabels } from './markerLabels.ts';
import { fill, type Scene } from './scene.ts';
import { waypointLabels } from './waypointLabels.ts';

/** In pixels a cell. Any smaller and the plates would hide the towers, so only the idle ones are marked. */
const SMALLEST_ZOOM = 24;
/** In cells: how wide a tower is, and how far under its middle a plate begins. */
const [TOWER_SIZE, FOOT] = [0.75, 0.38];
const [LINE, TEXT, ICON, PAD] = [11, 9.5, 10, 3.5];
/** Outlines in a box from -4 to 4. */
const SWORD = 'M4-4V-2L-0.6 2L0.4 3L-0.4 3.8L-1.7 2.5L-3.2 4L-4 3.2L-2.5 1.7L-3.8 0.4L-3-0.4L-2 0.6L2-4Z';
const SKULL =
  'M0-4A3.8 3.6 0 0 1 2.2 2.5V4H-2.2V2.5A3.8 3.6 0 0 1 0-4ZM-1.5-1.2A1.1 1.1 0 0 0-1.5 1A1.1 1.1 0 0 0-1.5-1.2ZM1.5-1.2A1.1 1.1 0 0 0 1.5 1A1.1 1.1 0 0 0 1.5-1.2Z';

const short = new Intl.NumberFormat('en-US', { notation: 'compact' });

/** In pixels, by its middle. */
type Box = Point & Size;

interface Part {
  icon?: string;
  text: string;
  width: number;
}

interface Plate extends Box {
  tower: ShownTower;
  lines: Part[][];
}

function partOf({ ctx, theme }: Scene, text: string, icon?: string): Part {
  ctx.font = `650 ${TEXT}px ${theme.font}`;
  return { icon, text, width: (icon ? ICON : 0) + ctx.measureText(text).width };
}

/** The plates that a tower may have, the fullest first: on one line, on two, and without the kills. */
function choicesFor(scene: Scene, tower: ShownTower, { damage, kills }: Score): Plate[] {
  const { x, y } = toScreen(scene.camera, tower);
  const dealt = partOf(scene, short.format(damage).toLowerCase(), SWORD);
  const killed = partOf(scene, short.format(kills).toLowerCase(), SKULL);
  const choices = damage === 0 ? [[[partOf(scene, '0 dmg')]]] : [[[dealt, killed]], [[dealt], [killed]], [[dealt]]];
  return choices.map((lines) => {
    const width = Math.max(...lines.map((line) => line.reduce((sum, part) => sum + part.width + PAD, PAD)));
    const height = lines.length * LINE + 2;
    return { tower, lines, x, y: y + scene.camera.zoom * FOOT + height / 2, width, height };
  });
}

function overlap(a: Box, b: Box): boolean {
  return Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height;
}

/** An idle tower is always marked. The others, the busiest first, get a plate that covers no tower, label or plate. */
export function platesOf(scene: Scene, towers: readonly ShownTower[], labels: readonly Label[]): Plate[] {
  const { camera, viewport } = scene;
  const size = camera.zoom * TOWER_SIZE;
  const view = { x: viewport.width / 2, y: viewport.height / 2, ...viewport };
  const seen = towers
    .map((tower) => ({ ...toScreen(camera, tower), width: size, height: size, tower }))
    .filter((box) => overlap(box, view));
  const scored = seen.flatMap(({ tower }) => (tower.score ? { tower, score: tower.score } : []));
  const plates = scored.flatMap(({ tower, score }) => (score.damage === 0 ? choicesFor(scene, tower, score) : []));
  if (camera.zoom < SMALLEST_ZOOM) return plates;
  const taken = labels.map(({ text, at }) => ({ ...at, ...labelSize(scene, text) }));
  const isFree = (plate: Plate): boolean =>
    !seen.some((box) => box.tower !== plate.tower && overlap(box, plate)) &&
    ![taken, plates].some((boxes) => boxes.some((box) => overlap(box, plate)));
  for (const { tower, score } of scored.toSorted((a, b) => b.score.damage - a.score.damage)) {
    // A long line would seem to be the neighbour's too.
    const hasNeighbour = seen.some(
      ({ tower: other }) => other !== tower && Math.abs(other.y - tower.y) < 0.5 && Math.abs(other.x - tower.x) < 1.5,
    );
    const fits = (plate: Plate): boolean => !hasNeighbour || plate.lines[0]!.length === 1 || plate.width < camera.zoom;
    const plate = score.damage > 0 && choicesFor(scene, tower, score).filter(fits).find(isFree);
    if (plate) plates.push(plate);
  }
  return plates;
}

function paintPlate(scene: Scene, { tower, lines, width, height, ...middle }: Plate): void {
  const { ctx, theme } = scene;
  const isIdle = tower.score!.damage === 0;
  const [left, top] = [middle.x - width / 2, middle.y - height / 2];
  const plate = new Path2D();
  plate.roundRect(left, top, width, height, 5);
  fill(ctx, plate, isIdle ? theme.warning : faded(theme.ink, 0.86));
  for (const [row, line] of lines.entries()) {
    let x = left + PAD;
    const y = top + 1 + (row + 0.5) * LINE;
    for (const part of line) {
      ctx.translate(x + 4, y);
      if (part.icon) fill(ctx, new Path2D(part.icon), faded(theme.paper, 0.7));
      ctx.translate(-x - 4, -y);
      const at = { x: x + ((part.icon ? ICON : 0) + part.width) / 2, y };
      writeText(scene, part.text, at, isIdle ? theme.ink : theme.paper, TEXT);
      x += part.width + PAD;
    }
  }
}

/** Under each tower, its damage and kills over the whole battle. `chosen` are those to paint, if not all. */
export function paintScores(scene: Scene, towers: readonly ShownTower[], chosen = towers): void {
  if (!chosen.some(({ score }) => score)) return;
  const { level, camera, viewport, theme } = scene;
  const plates = scene.cache.get(platesOf, [level, towers, camera, viewport, theme], () =>
    platesOf(scene, towers, [...markerLabels(scene), ...waypointLabels(scene, networkOf(level).nodes)]),
  );
  const wanted = new Set(chosen);
  for (const plate of plates) if (wanted.has(plate.tower)) paintPlate(scene, plate);
}

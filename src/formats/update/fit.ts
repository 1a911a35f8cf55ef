import type { GridSize } from '../../level/cells.ts';
import { translate, type Point } from '../../level/geometry.ts';
import { itemsOf } from '../../level/items.ts';
import type { Level } from '../../level/schema.ts';
import { tileIndexes } from '../../level/tiles.ts';
import type { FoundLayer, Survey } from '../import/survey.ts';
import { likeness, outlineOf, placeKey, sharedEnds } from './likeness.ts';
import { bestPairs } from './pairing.ts';

// How a level lies on a map: how far the map has shifted, which layer gave the tiles, and whether they belong together.

const MOST_CELLS = 1500;
const MOST_POINTS = 300;
const MOST_SHIFTS = 400;
const MOST_LAYERS = 8;
const MOST_PATHS = 30;
const WORTH = { chance: 0.2, name: 0.15, end: 0.1, shift: 0.05 };
const NO_SHIFT = { x: 0, y: 0 };

export interface Fit {
  /** What to add to a place in the level to get the same place on the map. */
  shift: Point;
  layer: FoundLayer | undefined;
  /** About 1 for the map that it came from, and about 0 for any other. Undefined for a level with nothing on it. */
  resemblance: number | undefined;
}

type Cell = Point & { type: number };

function thinned<Item>(items: Item[], most: number): Item[] {
  const step = items.length / most;
  return step <= 1 ? items : Array.from({ length: most }, (_, i) => items[Math.floor(i * step)]!);
}

/** Only where one tile meets another does a level show where it lies. */
function borderCells(level: Level): Cell[] {
  const { width } = level.grid;
  const types = tileIndexes(level);
  const borders: number[] = [];
  for (const [i, type] of types.entries()) {
    const beside = [i % width > 0 ? i - 1 : i, (i + 1) % width > 0 ? i + 1 : i, i - width, i + width];
    if (beside.some((other) => (types[other] ?? type) !== type)) borders.push(i);
  }
  return thinned(borders, MOST_CELLS).map((i) => ({ x: i % width, y: Math.floor(i / width), type: types[i]! }));
}

/** The part of these cells that a layer explains, if each tile type stands for one of its values. */
function tileAgreement(cells: Cell[], layer: FoundLayer, { width, height }: GridSize, shift: Point): number {
  const counts = new Map<number, { old: number; found: number; score: number }>();
  for (const cell of cells) {
    const [x, y] = [cell.x + shift.x, cell.y + shift.y];
    if (x < 0 || y < 0 || x >= width || y >= height) continue;
    const found = layer.cells[y * width + x]!;
    const key = cell.type * 2 ** 32 + found;
    (counts.get(key) ?? counts.set(key, { old: cell.type, found, score: 0 }).get(key)!).score++;
  }
  const all = [...counts.values()];
  const pairs = bestPairs(all.filter(({ old }) => old >= 0));
  const taken = new Set(pairs.values());
  // Under a map's art, only the road has tiles.
  const agreeing = all.filter(({ old, found }) => (old < 0 ? !taken.has(found) : pairs.get(old) === found));
  return agreeing.reduce((sum, { score }) => sum + score, 0) / (cells.length || 1);
}

/** The shifts that resizing about some anchor gives, and those that bring most points together. The least come first. */
function possibleShifts(before: GridSize, after: GridSize, points: Point[], found: Point[]): Point[] {
  const [across, down] = [after.width - before.width, after.height - before.height];
  // On a map of the same size, a road that has moved is just that, and the towers stay.
  if (across === 0 && down === 0) return [NO_SHIFT];
  const isFew = (Math.abs(across) + 1) * (Math.abs(down) + 1) <= MOST_SHIFTS;
  const steps = (growth: number): number[] =>
    isFew
      ? Array.from({ length: Math.abs(growth) + 1 }, (_, i) => i * Math.sign(growth) + 0)
      : [0, Math.floor(growth / 2), Math.ceil(growth / 2), growth];
  const votes = new Map<string, Point & { count: number }>();
  for (const from of points) {
    for (const to of thinned(found, 4 * MOST_POINTS)) {
      const shift = { x: Math.round(to.x - from.x) + 0, y: Math.round(to.y - from.y) + 0, count: 0 };
      const key = placeKey(shift);
      if (key === placeKey({ x: to.x - from.x, y: to.y - from.y }))
        (votes.get(key) ?? votes.set(key, shift).get(key)!).count++;
    }
  }
  const voted = [...votes.values()].filter(({ count }) => count > 2 || count === points.length);
  return [
    ...steps(across).flatMap((x) => steps(down).map((y) => ({ x, y }))),
    ...voted.toSorted((a, b) => b.count - a.count).slice(0, MOST_LAYERS),
  ]
    .map(({ x, y }) => ({ x, y }))
    .toSorted((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
}

/** The usual layer, unless another fits far better. All layers together fit worse than the ground once art is added. */
function likeliestLayer(layers: FoundLayer[], agreements: number[]): FoundLayer | undefined {
  const others = agreements.map((agreement, i) => (i === 1 && layers[0]!.isMerged ? 0 : agreement));
  const best = Math.max(...others);
  return 1 - best < (1 - agreements[0]!) / 2 ? layers[others.indexOf(best)] : layers[0];
}

/** Any two roads that wind over a map come near each other, so a name and shared ends count too. */
function pathResemblances(level: Level, survey: Survey, shift: Point): number[] {
  const lines = survey.paths.slice(0, MOST_PATHS).map(({ name, points }) => ({ name, outline: outlineOf(points) }));
  return level.paths.slice(0, MOST_PATHS).flatMap(({ name, waypoints }) => {
    const own = outlineOf(waypoints.map((waypoint) => translate(waypoint, shift)));
    return lines.map(
      (line) =>
        likeness(own, line.outline) -
        WORTH.chance +
        (line.name === name ? WORTH.name : 0) +
        sharedEnds(own, line.outline) * WORTH.end,
    );
  });
}

export function fitOf(level: Level, survey: Survey, grid: GridSize): Fit {
  const cells = borderCells(level);
  const layers = survey.layers.slice(0, MOST_LAYERS);
  const points = thinned<Point>([...itemsOf(level, 'waypoint'), ...(level.markers ?? [])], MOST_POINTS);
  const found: Point[] = [...survey.paths.flatMap((path) => path.points), ...(survey.markers?.found ?? [])];
  const places = new Set(found.map(placeKey));

  const fits = possibleShifts(level.grid, grid, points, found).map((shift) => {
    const agreements = layers.map((layer) => tileAgreement(cells, layer, grid, shift));
    const met = points.filter(({ x, y }) => places.has(placeKey({ x: x + shift.x, y: y + shift.y }))).length;
    // One point meets another by chance.
    const ofPoints = met > 1 ? met / points.length : 0;
    return { shift, agreements, ofPoints, score: Math.max(0, ...agreements) + ofPoints };
  });
  const best = fits.reduce((a, b) => (b.score > a.score ? b : a));
  // Among many shifts, one fits a little better by chance.
  const { shift, agreements, ofPoints } = best.score > fits[0]!.score + WORTH.shift ? best : fits[0]!;

  const ofPaths = pathResemblances(level, survey, shift);
  // Any two layers agree in about half their cells.
  const ofTiles = agreements.map((agreement) => 2 * agreement - 1);
  return {
    shift,
    layer: cells.length > 0 ? likeliestLayer(layers, agreements) : layers[0],
    resemblance:
      cells.length + points.length > 0
        ? Math.max(ofPoints - (fits.length > 1 ? WORTH.chance : 0), ...ofPaths, ...ofTiles)
        : undefined,
  };
}

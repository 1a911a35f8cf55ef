import type { Leg } from '../../../core/internal.ts';
import { flownOnly } from '../../flights.ts';
import { cellAt, type Point } from '../../geometry.ts';
import { networkOf } from '../../network.ts';
import type { Level } from '../../schema.ts';
import { tileAt, tileIndexes } from '../../tiles.ts';
import { defineCheck } from '../check.ts';
import { atLeg, legName } from '../places.ts';
import { paveLegs } from '../../edits/road.ts';

/** Within this many cells of a border, a point is on it. */
const BORDER = 1e-6;

type SegmentTest = (x: number, y: number, toX: number, toY: number) => Point | undefined;

/** Makes a test that gives the middle of a segment's first stretch over unwalkable ground. */
function blockFinder(level: Level): SegmentTest {
  const { width, height } = level.grid;
  const indexes = tileIndexes(level);
  const solidTypes = level.tiles!.types.map((type) => !type.walkable);
  const isSolid = (x: number, y: number): boolean => {
    const column = Math.round(x);
    const row = Math.round(y);
    const type = column >= 0 && row >= 0 && column < width && row < height ? indexes[row * width + column]! : -1;
    return type >= 0 && solidTypes[type]!;
  };
  // On a border or a corner, any walkable side will do.
  const isBlocked = (x: number, y: number): boolean =>
    isSolid(x - BORDER, y - BORDER) &&
    isSolid(x + BORDER, y - BORDER) &&
    isSolid(x - BORDER, y + BORDER) &&
    isSolid(x + BORDER, y + BORDER);

  return (x, y, toX, toY) => {
    const dx = toX - x;
    const dy = toY - y;
    const length = Math.sqrt(dx * dx + dy * dy);
    let along = Math.max(0, entry(x, dx, width), entry(y, dy, height));
    const end = Math.min(1, -entry(x, -dx, width), -entry(y, -dy, height));
    let column = Math.round(x + dx * along);
    let row = Math.round(y + dy * along);
    while (along < end) {
      const nextColumn = crossing(x, dx, column);
      const nextRow = crossing(y, dy, row);
      const next = Math.min(end, nextColumn, nextRow);
      const middle = (along + next) / 2;
      if ((next - along) * length > BORDER && isBlocked(x + dx * middle, y + dy * middle)) {
        return { x: x + dx * middle, y: y + dy * middle };
      }
      if (nextColumn < nextRow) column += Math.sign(dx);
      else row += Math.sign(dy);
      along = next;
    }
    return undefined;
  };
}

/** How far along a segment, on one axis, it comes onto a map of this size. */
function entry(from: number, change: number, size: number): number {
  return change === 0 ? -Infinity : ((change > 0 ? -0.5 : size - 0.5) - from) / change;
}

/** How far along a segment, on one axis, it leaves a cell. */
function crossing(from: number, change: number, cell: number): number {
  return change === 0 ? Infinity : (cell + Math.sign(change) / 2 - from) / change;
}

export const unwalkableLeg = defineCheck({
  code: 'unwalkable-leg',
  severity: 'warning',
  find(level) {
    if (!level.tiles?.types.some((type) => !type.walkable)) return [];
    const findBlock = blockFinder(level);
    const flown = flownOnly(level);
    const blocked: { leg: Leg; at: Point }[] = [];
    for (const leg of networkOf(level).legs) {
      if (leg.from.teleport || flown.has(leg.from)) continue;
      const line = leg.curve ?? [leg.from.x, leg.from.y, leg.to.x, leg.to.y];
      let at: Point | undefined;
      for (let i = 2; !at && i < line.length; i += 2)
        at = findBlock(line[i - 2]!, line[i - 1]!, line[i]!, line[i + 1]!);
      if (at) blocked.push({ leg, at });
    }
    return blocked;
  },
  describe: ({ leg, at }, level) => ({
    ...atLeg(leg),
    at,
    text: `${legName(level, leg)} crosses ${tileAt(level, cellAt(at))?.name || 'a tile'}, which is not walkable.`,
    fix: { label: 'Paint road under it', apply: (now) => paveLegs(now, [leg]) },
  }),
});

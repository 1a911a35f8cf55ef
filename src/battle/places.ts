import { legPoints, passingPoint, waysOut, type Node, type Point } from '../core/internal.ts';
import { SLOT } from './defaults.ts';
import type { BattleLevel, MarkerData } from './level-data.ts';
import { slotFinder } from './slots.ts';

/** In cells. A road that only touches a cell's corner does not cross it. */
const HAIR = 1e-6;

/** Where a tower stands. Two towers with the same `key` are in one slot or cell. */
export interface Site extends Point {
  readonly key: string;
}

/** Where a level lets towers be built. */
export class Places {
  readonly #level: BattleLevel;
  readonly #groundSpawns: () => Node[];
  readonly #hasSlots: boolean;
  readonly #slotAt: (point: Point) => MarkerData | undefined;
  #roads: Uint8Array | undefined;

  constructor(level: BattleLevel, groundSpawns: () => Node[]) {
    this.#level = level;
    this.#groundSpawns = groundSpawns;
    this.#hasSlots = level.markers?.some(({ kind }) => kind === SLOT) ?? false;
    this.#slotAt = slotFinder(level.markers ?? []);
  }

  /** The middle of the slot that a point is in, or else the point itself in its cell. */
  siteOf({ x, y }: Point): Site {
    const slot = this.#slotAt({ x, y });
    if (slot) return { x: slot.x, y: slot.y, key: `slot ${slot.x} ${slot.y}` };
    return { x, y, key: `${Math.round(x)} ${Math.round(y)}` };
  }

  /** Where a tower that is asked for at a point would stand, or why none can. */
  at(point: Point): Site | string {
    if (this.#hasSlots) return this.#slotAt(point) ? this.siteOf(point) : 'There is no slot there.';
    const [x, y] = [Math.round(point.x), Math.round(point.y)];
    const { grid: { width, height } = { width: 0, height: 0 }, tiles } = this.#level;
    if (!(x >= 0 && y >= 0 && x < width && y < height)) return 'That place is off the map.';
    const symbol = Array.from(tiles?.rows?.[y] ?? '')[x];
    const tile = tiles?.types?.find((type) => type.symbol === symbol);
    if (tile?.buildable === false) return 'The tile there is not buildable.';
    return !tile && this.isOnRoad(point) ? 'That place is on the road.' : this.siteOf(point);
  }

  /** Whether a point is in a cell of the map that a ground enemy's path crosses. */
  isOnRoad(point: Point): boolean {
    const { width = 0, height = 0 } = this.#level.grid ?? {};
    const [x, y] = [Math.round(point.x), Math.round(point.y)];
    this.#roads ??= roadCells(this.#groundSpawns(), width, height);
    return x >= 0 && x < width && this.#roads[y * width + x] === 1;
  }
}

function roadCells(spawns: readonly Node[], width: number, height: number): Uint8Array {
  const cells = new Uint8Array(width * height);
  /** The first and last of so many rows or columns that a stretch passes through. */
  function crossed(a: number, b: number, count: number): [number, number] {
    const first = Math.round(Math.min(a, b) + HAIR);
    return [Math.max(0, first), Math.min(count - 1, Math.max(first, Math.round(Math.max(a, b) - HAIR)))];
  }
  function mark(a: Point, b: Point): void {
    const yAt = (x: number): number => a.y + (b.y - a.y) * Math.max(0, Math.min(1, (x - a.x) / (b.x - a.x)));
    const [left, right] = crossed(a.x, b.x, width);
    for (let x = left; x <= right; x++) {
      const isUpright = Math.abs(b.x - a.x) < HAIR;
      const [top, bottom] = isUpright ? crossed(a.y, b.y, height) : crossed(yAt(x - 0.5), yAt(x + 0.5), height);
      for (let y = top; y <= bottom; y++) cells[y * width + x] = 1;
    }
  }
  // A set visits what is added while it is iterated.
  const reached = new Set(spawns);
  for (const node of reached) {
    mark(passingPoint(node), passingPoint(node));
    for (const leg of waysOut(node)) {
      const points = node.teleport ? [] : legPoints(leg);
      for (let i = 1; i < points.length; i++) mark(points[i - 1]!, points[i]!);
      reached.add(leg.to);
    }
  }
  return cells;
}

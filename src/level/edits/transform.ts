import { boundsOf, cornersOf, type Box, type Point } from '../geometry.ts';
import { findItems } from '../items.ts';
import type { Placed } from '../kinds/definition.ts';
import { MAP_KINDS, mapKind } from '../kinds/index.ts';
import { mapIn } from '../kinds/lists.ts';
import type { Background, Level } from '../schema.ts';
import { rowSymbols } from '../tiles.ts';
import { moveSteps } from './following.ts';
import { patchItems } from './items.ts';

/** A mirror or a quarter turn. Applied in this order: swap the axes, then mirror left to right, then top to bottom. */
export interface Flips {
  flipDiagonal?: boolean;
  flipX?: boolean;
  flipY?: boolean;
}

export const MIRROR_LEFT_RIGHT: Flips = { flipX: true };
export const MIRROR_TOP_BOTTOM: Flips = { flipY: true };
export const CLOCKWISE: Flips = { flipDiagonal: true, flipX: true };
export const ANTICLOCKWISE: Flips = { flipDiagonal: true, flipY: true };

type Move = (point: Point) => Point;

export function moveItems(level: Level, { kind, ids }: Placed, to: Move): Level {
  return patchItems(level, kind, ids, (item) => mapKind(kind).move(item, to));
}

/** Moves every item that is on the map, and the steps of plans. */
export function moveAllItems(level: Level, to: Move): Level {
  // A new list, even if no step moves, tells `withFollowers` that the plans have been seen to.
  const planned = level.plans ? { ...level, plans: level.plans.map((plan) => moveSteps(plan, to)) } : level;
  return MAP_KINDS.map(mapKind).reduce((moved, kind) => mapIn(kind, moved, (item) => kind.move(item, to)), planned);
}

/** Without the binary noise of a subtraction, so that mirroring twice gives the first number back. */
function tidy(value: number): number {
  return Number(value.toFixed(10)) + 0;
}

/** Where the points in a box go when it is flipped, and its top left is then put at `corner`. */
function flipping({ flipDiagonal, flipX, flipY }: Flips, box: Box, corner: Point): Move {
  return ({ x, y }) => {
    const alongX = { forwards: x - box.left, backwards: box.right - x };
    const alongY = { forwards: y - box.top, backwards: box.bottom - y };
    const [across, down] = flipDiagonal ? [alongY, alongX] : [alongX, alongY];
    return {
      x: tidy(corner.x + (flipX ? across.backwards : across.forwards)),
      y: tidy(corner.y + (flipY ? down.backwards : down.forwards)),
    };
  };
}

/** The box around the middles of the map's cells. */
export function mapBox({ grid }: Level): Box {
  return { left: 0, top: 0, right: grid.width - 1, bottom: grid.height - 1 };
}

function boxAroundItems(level: Level, { kind, ids }: Placed): Box {
  return boundsOf(findItems(level, kind, ids).flatMap((item) => cornersOf(mapKind(kind).bounds(item))));
}

/** Mirrors or rotates items about the middle of a box. A turn keeps them on their grid, and four give them back. */
export function flipItems(level: Level, placed: Placed, flips: Flips, box = boxAroundItems(level, placed)): Level {
  const shift = flips.flipDiagonal ? Math.trunc((box.right - box.left - (box.bottom - box.top)) / 2) : 0;
  return moveItems(level, placed, flipping(flips, box, { x: box.left + shift, y: box.top - shift }));
}

function flippedRows(rows: readonly string[], { width, height }: Level['grid'], flips: Flips): string[] {
  const cells = Array.from({ length: height }, (_, y) => rowSymbols(rows[y], width));
  const swapped = flips.flipDiagonal ? cells[0]!.map((_, x) => cells.map((row) => row[x]!)) : cells;
  const lines = swapped.map((row) => (flips.flipX ? row.toReversed() : row).join(''));
  return flips.flipY ? lines.toReversed() : lines;
}

function flippedFrame(background: Background, grid: Level['grid'], flips: Flips, to: Move): Background {
  const { width: ownWidth, height: ownHeight, ...rest } = background;
  // Its place is measured from the map's edge, half a cell before the first cell's middle.
  const [left, top] = [rest.x - 0.5, rest.y - 0.5];
  const frame = { left, top, right: left + (ownWidth ?? grid.width), bottom: top + (ownHeight ?? grid.height) };
  const moved = boundsOf(cornersOf(frame).map(to));
  const [width, height] = flips.flipDiagonal ? [ownHeight, ownWidth] : [ownWidth, ownHeight];
  return {
    ...rest,
    x: tidy(moved.left + 0.5),
    y: tidy(moved.top + 0.5),
    ...(width && { width }),
    ...(height && { height }),
  };
}

/** Mirrors or rotates the map with all that is on it. `image` is the background's picture, flipped in the same way. */
export function flipLevel(level: Level, flips: Flips, image?: string): Level {
  const { grid, tiles, background } = level;
  const to = flipping(flips, mapBox(level), { x: 0, y: 0 });
  return {
    ...moveAllItems(level, to),
    ...(flips.flipDiagonal && { grid: { ...grid, width: grid.height, height: grid.width } }),
    ...(tiles && { tiles: { ...tiles, rows: flippedRows(tiles.rows, grid, flips) } }),
    ...(background && { background: { ...flippedFrame(background, grid, flips, to), ...(image && { image }) } }),
  };
}

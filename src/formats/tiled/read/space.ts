import type { Point } from '../../../level/geometry.ts';
import { LIMITS } from '../../../level/limits.ts';
import { formatCount, quote } from '../../message.ts';
import { Refusal, type Report } from '../../read/report.ts';
import type { TreeNode } from '../../read/tree.ts';
import { field, textOf, wholeNumberOf } from './document.ts';
import { forEachTile, type TileLayer } from './tileData.ts';

export interface Projection {
  isometric: boolean;
  tileWidth: number;
  tileHeight: number;
}

/** The part of Tiled's plane, in cells, that becomes the level's grid. */
export interface Frame {
  left: number;
  top: number;
  width: number;
  height: number;
}

export type Space = Projection & Frame;

export function readProjection(map: TreeNode, report: Report): Projection {
  const orientation = textOf(map, 'orientation') || 'orthogonal';
  const { offset } = field(map, 'orientation') ?? map;
  const isometric = orientation === 'isometric';
  if (!isometric && orientation !== 'orthogonal') {
    throw new Refusal(
      `This map's orientation is ${quote(orientation)}. Only orthogonal and isometric maps can be imported, since a level is a grid of squares.`,
      offset,
    );
  }
  const tileWidth = wholeNumberOf(map, 'tilewidth', 1);
  const tileHeight = wholeNumberOf(map, 'tileheight', 1);
  if (isometric) report.warn(offset, () => 'This isometric map comes in as a square grid, without its art.');
  else if (tileWidth !== tileHeight) {
    report.warn(offset, () => `The tiles are ${tileWidth} × ${tileHeight} pixels. Each becomes one square cell.`);
  }
  return { isometric, tileWidth, tileHeight };
}

/** An isometric map measures objects along its own slanted axes, both in tile heights. */
export function objectToScreen({ isometric, tileWidth, tileHeight }: Projection, { x, y }: Point): Point {
  return isometric ? { x: ((x - y) * tileWidth) / tileHeight / 2, y: (x + y) / 2 } : { x, y };
}

export function screenToCells({ isometric, tileWidth, tileHeight }: Projection, point: Point): Point {
  const x = point.x / tileWidth;
  const y = point.y / tileHeight;
  return isometric ? { x: y + x, y: y - x } : { x, y };
}

/** Visits each tile at the cell where it shows, once its layer's offset is applied. */
export function forEachShownTile(
  layer: TileLayer,
  projection: Projection,
  visit: Parameters<typeof forEachTile>[1],
): void {
  const shift = screenToCells(projection, layer.shift);
  forEachTile(layer, (x, y, gid) => visit(x + Math.round(shift.x), y + Math.round(shift.y), gid));
}

export function checkGridSize({ width, height }: Frame, offset: number): void {
  if (width <= LIMITS.gridSide && height <= LIMITS.gridSide) return;
  const side = formatCount(LIMITS.gridSide);
  throw new Refusal(
    `The map is ${formatCount(width)} × ${formatCount(height)} cells, past the limit of ${side} × ${side}.`,
    offset,
  );
}

/** Holds every tile of an infinite map, and keeps Tiled's origin and stated size where they fit. */
export function frameAround(layers: TileLayer[], projection: Projection, stated: Frame): Frame {
  const across = { first: Infinity, last: -Infinity };
  const down = { ...across };
  const include = (span: typeof across, cell: number): void => {
    span.first = Math.min(span.first, cell);
    span.last = Math.max(span.last, cell);
  };
  for (const layer of layers) {
    forEachShownTile(layer, projection, (x, y) => {
      include(across, x);
      include(down, y);
    });
  }
  const fit = ({ first, last }: typeof across, statedSize: number): [number, number] => {
    const start = Math.min(first, 0);
    const size = Math.max(last + 1, Math.min(statedSize, LIMITS.gridSide), 1) - start;
    return size <= LIMITS.gridSide ? [start, size] : [first, last + 1 - first];
  };
  const [left, width] = fit(across, stated.width);
  const [top, height] = fit(down, stated.height);
  return { left, top, width, height };
}

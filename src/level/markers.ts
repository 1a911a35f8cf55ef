import { SLOT } from '../battle/internal.ts';
import { addTo } from './addTo.ts';
import { derived } from './derived.ts';
import { roundTo, type Box, type Point } from './geometry.ts';
import type { Marker } from './schema.ts';

export type Extent = Pick<Marker, 'x' | 'y' | 'width' | 'height'>;

/** Finer than any hand or file places a marker, and coarser than the noise of halving. */
const GRAIN = 1e-9;

export function isSlot({ kind }: Pick<Marker, 'kind'>): boolean {
  return kind === SLOT;
}

/** Whether it takes up ground. A slot with no size takes up a cell. */
export function hasArea(marker: Marker): boolean {
  return isSlot(marker) || marker.width > 0 || marker.height > 0;
}

export function boxAround({ x, y }: Point, width: number, height: number): Box {
  return { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 };
}

export function footprintOf(marker: Marker): Box {
  const least = isSlot(marker) ? 1 : 0;
  return boxAround(marker, Math.max(least, marker.width), Math.max(least, marker.height));
}

export function extentOf({ left, top, right, bottom }: Box): Extent {
  return {
    x: roundTo((left + right) / 2, GRAIN),
    y: roundTo((top + bottom) / 2, GRAIN),
    width: roundTo(right - left, GRAIN),
    height: roundTo(bottom - top, GRAIN),
  };
}

/** A level's markers by kind, in the order that the kinds first appear. */
export const markersByKind = derived(
  (level) => [level.markers],
  ({ markers = [] }): ReadonlyMap<string, Marker[]> => {
    const kinds = new Map<string, Marker[]>();
    for (const marker of markers) addTo(kinds, marker.kind, marker);
    return kinds;
  },
);

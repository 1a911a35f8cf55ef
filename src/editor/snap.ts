import { roundTo, type Point } from '../level/geometry.ts';
import type { Pointer } from './state.ts';

export const SNAP_MODES = {
  centre: { label: 'cell centres', step: 1, offset: 0 },
  corner: { label: 'cell corners', step: 1, offset: 0.5 },
  half: { label: 'half cells', step: 0.5, offset: 0 },
  // Finer than a hand can place, and short in a file.
  none: { label: 'nothing', step: 0.01, offset: 0 },
} as const;
export type SnapMode = keyof typeof SNAP_MODES;

export function snapTo(mode: SnapMode, { x, y }: Point): Point {
  const { step, offset } = SNAP_MODES[mode];
  return { x: roundTo(x - offset, step) + offset, y: roundTo(y - offset, step) + offset };
}

/** Where `point` lands under the held keys: Ctrl for no snapping, Shift for a straight line from `origin`. */
export function snapped(mode: SnapMode, point: Point, keys: Pick<Pointer, 'mod' | 'shift'>, origin?: Point): Point {
  const free = snapTo(keys.mod ? 'none' : mode, point);
  if (!keys.shift || !origin) return free;
  const isHorizontal = Math.abs(point.x - origin.x) >= Math.abs(point.y - origin.y);
  return isHorizontal ? { x: free.x, y: origin.y } : { x: origin.x, y: free.y };
}

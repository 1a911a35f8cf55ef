import { amount } from '../core/internal.ts';
import { SLOT } from './defaults.ts';
import type { MarkerData } from './level-data.ts';

/** A slot covers at least a cell. */
function halfOf(length: number | undefined): number {
  return Math.max(1, amount(length, 0)) / 2;
}

/** Makes a search for the slot that a point is in. Where slots overlap, the one with the nearest middle counts. */
export function slotFinder<Marker extends MarkerData>(
  markers: readonly Marker[],
): (point: Pick<MarkerData, 'x' | 'y'>) => Marker | undefined {
  // Each slot is filed under the few squares around it, on a grid whose squares are at least twice its size.
  const sides = new Set<number>();
  const squares = new Map<string, number[]>();
  const squareAt = (side: number, x: number, y: number): string =>
    `${side} ${Math.floor(x / side)} ${Math.floor(y / side)}`;
  markers.forEach(({ kind, x, y, width, height }, index) => {
    if (kind !== SLOT) return;
    const [dx, dy] = [halfOf(width), halfOf(height)];
    let side = 2;
    while (side < 4 * Math.max(dx, dy)) side *= 2;
    // Further than its edge, so that rounding there cannot lose it.
    const reach = side * 0.3;
    sides.add(side);
    for (const key of new Set([-reach, reach].flatMap((a) => [-reach, reach].map((b) => squareAt(side, x + a, y + b)))))
      (squares.get(key) ?? squares.set(key, []).get(key)!).push(index);
  });
  return ({ x, y }) => {
    let [found, least] = [-1, Infinity];
    for (const side of sides) {
      for (const index of squares.get(squareAt(side, x, y)) ?? []) {
        const slot = markers[index]!;
        const [dx, dy] = [Math.abs(slot.x - x), Math.abs(slot.y - y)];
        const apart = dx <= halfOf(slot.width) && dy <= halfOf(slot.height) ? dx * dx + dy * dy : Infinity;
        if (apart < least || (apart === least && index < found)) [found, least] = [index, apart];
      }
    }
    return markers[found];
  };
}

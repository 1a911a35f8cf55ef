import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance } from './geometry.ts';
import { slotFinder } from './markers.ts';

test('the slot that is found is the nearest of those whose footprints hold the point', () => {
  const quarter = (most: number) => fc.nat(most * 4).map((n) => n / 4);
  const place = quarter(8).map((n) => n - 4);
  const kind = fc.constantFrom('slot', 'zone');
  const markers = fc.array(fc.record({ kind, x: place, y: place, width: quarter(6), height: quarter(6) }));
  const holds = fc.property(markers, fc.record({ x: place, y: place }), (all, point) => {
    const away = all
      .filter((marker) => marker.kind === 'slot')
      .filter(({ x, width }) => Math.abs(x - point.x) <= Math.max(1, width) / 2)
      .filter(({ y, height }) => Math.abs(y - point.y) <= Math.max(1, height) / 2)
      .map((slot) => distance(slot, point));
    const found = slotFinder(all)(point);
    expect(found ? distance(found, point) : Infinity).toBe(Math.min(...away));
  });
  fc.assert(holds, { seed: 5, numRuns: 300 });
});

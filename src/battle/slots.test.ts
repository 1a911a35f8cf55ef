import fc from 'fast-check';
import { expect, test } from 'vitest';
import { slotFinder } from './slots.ts';

test('the slot found is the nearest of all that cover the point, and the first of equals', () => {
  const coordinate = fc.integer({ min: -16, max: 16 }).map((n) => n / 2);
  const length = fc.constantFrom(0, 0, 1, 2, 3, 4, 40);
  const marker = fc.record({
    kind: fc.constantFrom('slot', 'slot', 'base'),
    x: coordinate,
    y: coordinate,
    width: length,
    height: length,
  });
  const property = fc.property(
    fc.array(marker, { maxLength: 40, size: 'max' }),
    coordinate,
    coordinate,
    (markers, x, y) => {
      const apart = (slot) => (slot.x - x) ** 2 + (slot.y - y) ** 2;
      const [nearest] = markers
        .filter(({ kind }) => kind === 'slot')
        .filter(
          (slot) => 2 * Math.abs(slot.x - x) <= (slot.width || 1) && 2 * Math.abs(slot.y - y) <= (slot.height || 1),
        )
        .sort((a, b) => apart(a) - apart(b));
      expect(slotFinder(markers)({ x, y })).toBe(nearest);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

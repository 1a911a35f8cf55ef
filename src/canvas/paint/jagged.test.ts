import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jagged } from './jagged.ts';

test('a bolt joins its ends, and zigzags onwards close to the line between them', () => {
  const anyLength = fc.double({ min: 0.01, max: 1e6, noNaN: true });
  const property = fc.property(anyLength, fc.nat(), (length, seed) => {
    const [from, to] = [0, length].map((x) => ({ x, y: 0 }));
    const points = jagged(from, to, seed);
    expect([points[0], points.at(-1)]).toEqual([from, to]);
    expect(points.length).toBeLessThanOrEqual(25);
    points.slice(1, -1).forEach(({ x, y }, i) => {
      expect(x).toBeGreaterThan(points[i].x);
      expect(Math.sign(y)).toBe(i % 2 ? 1 : -1);
      expect(Math.abs(y)).toBeLessThan(0.151);
    });
  });
  fc.assert(property, { seed: 1 });
});

test('a jump between two enemies in one spot has no kinks', () => {
  const spot = { x: 2, y: 3 };
  expect(jagged(spot, spot, 1)).toEqual([spot, spot]);
});

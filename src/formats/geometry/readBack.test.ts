import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { distance } from '../../level/geometry.ts';
import type { Level } from '../../level/schema.ts';
import { importLevel, writeLevel } from '../index.ts';
import { anyNamedLevel, EVERY_NAME, EVERY_SHAPE, lengthOf, pointsAlong, straying, walkedLines } from './testing/levels.ts';

const PARTS = Array.from({ length: 51 }, (_, i) => i / 50);

describe.each(['godot', 'svg'])('%s, imported again', (format) => {
  function expectSameRoutes(level: Level) {
    const back = importLevel(writeLevel(level, format).text).level!;
    const [lines, linesBack] = [walkedLines(level), walkedLines(back)];
    expect(back.grid).toEqual(level.grid);
    expect(linesBack).toHaveLength(lines.length);
    lines.forEach((line, route) => {
      const [points, pointsBack] = [line, linesBack[route]].map((each) => pointsAlong(each, PARTS));
      expect(straying(pointsBack, line)).toBeLessThan(0.01);
      // A curve is a little longer than its samples, so the two drift apart along the way.
      expect(Math.max(...points.map((point, i) => distance(point, pointsBack[i])))).toBeLessThan(0.05);
    });
  }

  it('gives the same routes, of every shape and under every name', () => {
    for (const level of [EVERY_SHAPE, EVERY_NAME]) expectSameRoutes(level);
  });

  it('gives the same routes for any level', () => {
    const moving = anyNamedLevel.filter((level) => walkedLines(level).every((line) => lengthOf(line) > 0));
    fc.assert(fc.property(moving, expectSameRoutes), { seed: 16, numRuns: 40, endOnFailure: true });
  });
});

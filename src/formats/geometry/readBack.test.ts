import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { distance } from '../../level/geometry.ts';
import type { Level } from '../../level/schema.ts';
import { importLevel, writeLevel } from '../index.ts';
import { flatRoutes } from './routes.ts';
import {
  anyNamedLevel,
  EVERY_NAME,
  EVERY_SHAPE,
  lengthOf,
  pointsAlong,
  straying,
  walkedLines,
} from './testing/levels.ts';

const PARTS = Array.from({ length: 51 }, (_, i) => i / 50);

describe.each(['godot', 'svg'])('%s, imported again', (format) => {
  function expectSameRoutes(level: Level) {
    const back = importLevel(writeLevel(level, format).text).level!;
    const [lines, linesBack] = [walkedLines(level), walkedLines(back)];
    expect(back.grid).toEqual(level.grid);
    const loopLegs = flatRoutes(level).map(({ loopLeg }) => loopLeg);
    expect(flatRoutes(back).map(({ loopLeg }) => loopLeg < 0)).toEqual(loopLegs.map((leg) => leg < 0));
    lines.forEach((line, route) => {
      // A loop with a curved lead-in comes back closing one waypoint later, which is the same walk.
      const same = loopLegs[route] > 0 ? lengthOf(line) / lengthOf(linesBack[route]) : 1;
      const [points, pointsBack] = [
        pointsAlong(line, PARTS),
        pointsAlong(
          linesBack[route],
          PARTS.map((part) => part * same),
        ),
      ];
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
    fc.assert(fc.property(moving, expectSameRoutes), { seed: 16, numRuns: 20, endOnFailure: true });
  });
});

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
  levelOf,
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

const corners = [
  { id: 'top', x: 3, y: 1 },
  { x: 8, y: 1 },
  { x: 8, y: 6, links: [{ to: 'top' }] },
];
const loop = { grid: { width: 12, height: 8 }, paths: [{ name: 'L', waypoints: [{ x: 0, y: 1 }, ...corners] }] };

it.each(['csharp', 'javascript', 'godot', 'svg'])(
  'a loop comes back from %s under its name, with no warning',
  (format) => {
    const { level, messages } = importLevel(writeLevel(levelOf(loop), format).text);
    expect([level!.paths.map(({ name }) => name), messages]).toEqual([['L'], []]);
  },
);

it('says that the tiles of a drawing do not come back', () => {
  const level = levelOf({ ...loop, tiles: { types: [{ symbol: '#' }], rows: ['#'] } });
  const { messages } = importLevel(writeLevel(level, 'svg').text);
  expect(messages.map(({ text }) => text)).toEqual(['Left out these layers, which are only a picture: "tiles".']);
});

it.each(['</svg>', '</g>'])('names the shapes that were added to a drawing before its first %s', (end) => {
  const added = '<rect x="9" y="9" width="20" height="20"/><circle id="tower slot" cx="80" cy="112" r="9"/>';
  const { level, messages } = importLevel(writeLevel(levelOf(loop), 'svg').text.replace(end, added + end), {
    markers: true,
  });
  expect(messages.map(({ text }) => text)).toContain('No path was taken from 2 shapes of these kinds: rect, circle.');
  expect(level!.markers).toMatchObject([{ kind: 'slot', x: 2, y: 3 }]);
});

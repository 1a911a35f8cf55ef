import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { PathData, Point } from './level-data.ts';
import { compileNetwork } from './network.ts';
import { distance, legPieces, pointOnCubic, type Cubic } from './pieces.ts';
import { legPoints } from './shape.ts';
import { createSimulation } from './simulation.ts';
import { anyLevel, at, levelOf, listAt } from './testing/levels.ts';

const legsOf = (...paths: PathData[]) => compileNetwork({ paths }).legs;
const lengthOf = (...paths: PathData[]) => legsOf(...paths).reduce((sum, { length }) => sum + length, 0);
const rounded = (cornerRadius: number, ...waypoints) => ({ cornerRadius, waypoints });
const pairs = (points: Point[]) => points.slice(1).map((point, i) => [points[i], point]);

function distanceToLine(point: Point, line: Point[]) {
  let least = Infinity;
  for (const [a, b] of pairs(line)) {
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    const t = Math.max(0, Math.min(1, ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1)));
    least = Math.min(least, distance(point, { x: a.x + dx * t, y: a.y + dy * t }));
  }
  return least;
}

describe('rounded corners', () => {
  it.each([0.1, 1, 30, 900])('follow a circle of radius %d, and keep the straights straight', (radius) => {
    const side = radius + 5;
    const path = rounded(radius, at(0, 0), at(side, 0), at(side, side));
    expect(lengthOf(path)).toBeCloseTo(10 + (Math.PI / 2) * radius, 2);
    for (const [a, b] of legsOf(path).flatMap((leg) => pairs(legPoints(leg)))) {
      const [x, y] = [(a.x + b.x) / 2, (a.y + b.y) / 2];
      const off = x < 5 ? y : y > radius ? x - side : Math.hypot(x - 5, y - radius) - radius;
      expect(Math.abs(off)).toBeLessThan(0.003);
    }
  });

  it.each([10, 45, 135, 160, -120])('keep their radius in a turn of %d°', (degrees) => {
    const turn = (degrees * Math.PI) / 180;
    const path = rounded(2, at(-50, 0), at(0, 0), at(50 * Math.cos(turn), 50 * Math.sin(turn)));
    expect(lengthOf(path)).toBeCloseTo(100 - 4 * Math.abs(Math.tan(turn / 2)) + 2 * Math.abs(turn), 2);
  });

  it('shrink to fit: two share a short leg, and one may take a whole leg', () => {
    expect(lengthOf(rounded(5, at(0, 0), at(9, 0), at(9, 2), at(0, 2)))).toBeCloseTo(16 + Math.PI, 2);
    expect(lengthOf(rounded(5, at(0, 0), at(2, 0), at(2, 9)))).toBeCloseTo(7 + Math.PI, 2);
  });

  it('go all round a loop', () => {
    const square = rounded(1, at(0, 0), at(4, 0), at(4, 4), at(0, 4, { links: [{ to: 'p1' }] }));
    expect(lengthOf(square)).toBeCloseTo(8 + 2 * Math.PI, 2);
  });

  it.each<[string, PathData[]]>([
    ['a wait', [rounded(1, at(0, 0), at(4, 0, { wait: 1 }), at(4, 4))]],
    ['a teleport’s start', [rounded(1, at(0, 0), at(4, 0, { teleport: true }), at(4, 4))]],
    ['a teleport’s end', [rounded(1, at(0, 0, { teleport: true }), at(4, 0), at(4, 4))]],
    ['a fork', [rounded(1, at(0, 0), at(4, 0, { links: [{ to: 'p4' }] }), at(4, 4)), rounded(1, at(9, 9))]],
    ['a merge', [rounded(1, at(0, 0), at(4, 0), at(4, 4)), rounded(1, at(9, 9, { links: [{ to: 'p2' }] }))]],
    ['a repeated point', [rounded(1, at(0, 0), at(4, 0), at(4, 0), at(4, 4))]],
    ['a point on a straight', [rounded(1, at(0, 0), at(1, 3), at(2, 6))]],
    ['a turn straight back', [rounded(1, at(0, 0), at(1, 3), at(0, 0))]],
    ['a handle of no length', [rounded(1, at(0, 0), at(4, 0, { out: at(0, 0) }), at(4, 4))]],
  ])('leave %s alone', (_, paths) => {
    expect(legsOf(...paths).filter(({ curve }) => curve)).toEqual([]);
  });

  it('keep nearly all of a way there and back', () => {
    expect(lengthOf(rounded(0.5, at(0, 0), at(10, 0), at(0, 0.1)))).toBeGreaterThan(19.5);
  });

  it('give way to smooth', () => {
    const path = { smooth: true, waypoints: [at(0, 0), at(4, 0), at(4, 4)] };
    expect(legsOf({ ...path, cornerRadius: 1 }).map(legPoints)).toEqual(legsOf(path).map(legPoints));
  });

  it('keep each lane its width along a straight', () => {
    const waypoints = [at(0, 9), at(0, 0, { wait: 1 }), at(20, 0), at(20, 9)];
    const lanes = (cornerRadius: number) =>
      listAt(createSimulation(levelOf([{ cornerRadius, waypoints }], { count: 3, interval: 0, spread: 0.8 })), 20);
    lanes(0.5).forEach(({ y }, i) => expect(y).toBeCloseTo(lanes(0)[i].y, 6));
  });
});

describe('handles', () => {
  const pointWithin = (size: number) =>
    fc
      .tuple(fc.integer({ min: -99, max: 99 }), fc.integer({ min: -99, max: 99 }))
      .map(([x, y]) => at(x * size, y * size));

  it.each([0.002, 0.1, 10])('give a line within 0.003 cell of their cubic, and as long (scale %d)', (size) => {
    fc.assert(
      fc.property(pointWithin(size), pointWithin(size), pointWithin(size), (end, out, into) => {
        const [leg] = legsOf({ waypoints: [at(0, 0, { out }), { ...end, in: into }] });
        const cubic: Cubic = [at(0, 0), out, at(end.x + into.x, end.y + into.y), end];
        const exact = Array.from({ length: 5001 }, (_, i) => pointOnCubic(cubic, i / 5000));
        const line = legPoints(leg);
        for (let i = 0; i < exact.length; i += 251) expect(distanceToLine(exact[i], line)).toBeLessThan(0.003);
        expect(Math.abs(leg.length - pairs(exact).reduce((sum, [a, b]) => sum + distance(a, b), 0))).toBeLessThan(0.01);
      }),
      { numRuns: 20, seed: 1 },
    );
  });

  it('are walked at constant speed', () => {
    const simulation = createSimulation(levelOf([{ waypoints: [at(0, 0, { out: at(9, 0) }), at(4, 6)] }]));
    const places = Array.from({ length: 900 }, (_, i) => listAt(simulation, i / 100)[0]);
    for (const [a, b] of pairs(places)) expect(distance(a, b)).toBeCloseTo(0.01, 4);
  });

  it('bend the link that closes a path, and no other link', () => {
    const links = [{ to: 'p1' }, { to: 'p4' }];
    const waypoints = [at(0, 0, { in: at(0, 2) }), at(4, 0, { links }), at(4, 4, { out: at(-2, 1), links })];
    const bent = legsOf({ waypoints }, { waypoints: [at(9, 9, { in: at(1, 0) })] }).filter(({ curve }) => curve);
    expect(bent.map(legPieces)).toMatchObject([[[at(4, 4), at(2, 5), at(0, 2), at(0, 0)]]]);
  });

  it('win over smooth at their own end of a leg', () => {
    const [leg] = legsOf({ smooth: true, waypoints: [at(0, 0, { out: at(1, 2) }), at(3, 0), at(6, 0)] });
    expect(legPieces(leg)).toMatchObject([[at(0, 0), at(1, 2), at(2, 0), at(3, 0)]]);
  });

  it('cost a bounded number of samples, however wild', () => {
    const [leg] = legsOf({ waypoints: [at(0, 0, { out: at(1e300, NaN) }), at(1, 1, { in: at(-Infinity, 1e9) })] });
    expect(leg.curve.length).toBeLessThan(5000);
    expect(leg.length).toBeLessThan(1e10);
  });
});

it('has pieces that join up, from each leg to the next, and that the walked line starts and ends on', () => {
  fc.assert(
    fc.property(anyLevel, (level) => {
      for (const leg of compileNetwork(level).legs) {
        const [pieces, line] = [legPieces(leg), legPoints(leg)];
        const joints = [
          [line[0], pieces[0][0]],
          [line.at(-1), pieces.at(-1).at(-1)],
          ...pieces.slice(1).map(([start], i) => [pieces[i].at(-1), start]),
          ...leg.to.out.map((next) => [line.at(-1), legPoints(next)[0]]),
        ];
        for (const [a, b] of joints) expect(distance(a, b)).toBeLessThan(1e-8);
      }
    }),
    { seed: 1 },
  );
});

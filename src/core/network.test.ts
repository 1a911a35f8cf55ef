import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compileNetwork } from './network.ts';
import { createSimulation } from './simulation.ts';
import { at, example, levelOf, listAt, road } from './testing/levels.ts';

it('makes a leg for the next in the list and for each link that leads somewhere', () => {
  const { legs } = compileNetwork(example('two-ways-round'));
  expect(legs.map(({ from, to, link, share, length }) => [from.id, to.id, link, share, length])).toEqual([
    ['a', 'b', -1, 1, 3],
    ['b', 'c', -1, 0.75, 5],
    ['b', 's1', 0, 0.25, 3],
    ['c', 'd', -1, 1, 3],
    ['s1', 's2', -1, 1, 5],
    ['s2', 'c', 0, 1, 3],
  ]);
  const dangling = compileNetwork(road([at(0, 0), at(1, 0, { links: [{ to: 'nowhere' }, { to: 'p1' }] })]));
  expect(dangling.nodes[1].out).toMatchObject([{ link: 1, share: 1 }]);
});

it('fills missing ids with the first free number', () => {
  const { nodes } = compileNetwork(road([at(0, 0), at(1, 0, { id: 'p1' }), at(2, 0, { id: '' })]));
  expect(nodes.map(({ id }) => id)).toEqual(['p2', 'p1', 'p3']);
  const { groups, waves } = createSimulation({ waves: [{ groups: [{}] }, { id: 'w1', groups: [{ id: 'g1' }, {}] }] });
  expect([...groups, ...waves].map(({ id }) => id)).toEqual(['g2', 'g1', 'g3', 'w2', 'w1']);
});

/** The first enemy's places, `step` seconds apart. */
function track(level, step: number, index = 0) {
  const simulation = createSimulation(level);
  const places = [];
  for (let i = 0; i * step < Math.min(simulation.end, 60); i++) {
    places.push(...listAt(simulation, i * step).filter((enemy) => enemy.index === index));
  }
  return places;
}

const strides = (places) => places.slice(1).map((b, i) => Math.hypot(b.x - places[i].x, b.y - places[i].y));
const sharpestTurn = (places) =>
  Math.max(...places.slice(1).map((b, i) => Math.acos(Math.min(1, Math.cos(b.heading - places[i].heading)))));

describe('smooth paths', () => {
  const zigzag = [at(0, 0), at(4, 0), at(4, 3), at(9, 4), at(9, 0)];

  it('pass through their waypoints at constant speed, with no kink', () => {
    const level = levelOf([{ smooth: true, waypoints: zigzag }]);
    const places = track(level, 0.01);
    for (const stride of strides(places)) expect(stride).toBeCloseTo(0.01, 3);
    expect(sharpestTurn(places)).toBeLessThan(0.25);
    let time = 0;
    for (const { from, length } of compileNetwork(level).legs) {
      expect(listAt(createSimulation(level), time)[0]).toMatchObject({
        x: expect.closeTo(from.x),
        y: expect.closeTo(from.y),
      });
      time += length;
    }
  });

  it('have no kink where a link closes a loop or joins a straight road', () => {
    const ring = [at(0, 0), at(4, 0), at(4, 4), at(0, 4, { links: [{ to: 'p1' }] })];
    expect(sharpestTurn(track(levelOf([{ smooth: true, waypoints: ring }]), 0.01))).toBeLessThan(0.25);
    const main = { waypoints: [at(0, 0), at(2, 0, { weight: 0, links: [{ to: 's' }] }), at(12, 0), at(14, 0)] };
    const side = { smooth: true, waypoints: [at(5, 3, { id: 's' }), at(9, 3, { links: [{ to: 'p3' }] })] };
    expect(sharpestTurn(track(levelOf([main, side]), 0.01))).toBeLessThan(0.25);
  });

  it('neither loop nor swing wide, however uneven the spacing', () => {
    const coordinate = fc.constantFrom(0, 0.1, 0.3, 1, 5, 40, 41);
    fc.assert(
      fc.property(fc.array(fc.record({ x: coordinate, y: coordinate }), { minLength: 3 }), (waypoints) => {
        for (const { from, to, curve } of compileNetwork(levelOf([{ smooth: true, waypoints }])).legs) {
          const [dx, dy] = [to.x - from.x, to.y - from.y];
          let progress = 0;
          for (let i = 0; curve && i < curve.length; i += 2) {
            const [x, y] = [curve[i] - from.x, curve[i + 1] - from.y];
            const along = (x * dx + y * dy) / (dx * dx + dy * dy);
            expect(along).toBeGreaterThan(progress - 1e-9);
            expect(Math.abs(x * dy - y * dx) / (dx * dx + dy * dy)).toBeLessThan(0.25);
            progress = along;
          }
        }
      }),
      { seed: 2, numRuns: 50 },
    );
    const [long] = compileNetwork(levelOf([{ smooth: true, waypoints: [at(0, 0), at(40, 0), at(40, 1)] }])).legs;
    expect(Math.min(...Array.from(long.curve).filter((_, i) => i % 2))).toBeGreaterThan(-0.15);
  });
});

describe('spread', () => {
  it('gives each enemy its own lane across the band', () => {
    const level = road([at(0, 0), at(9, 0)], { count: 20, interval: 0, spread: 0.8 });
    const [early, late] = [1, 7].map((time) => listAt(createSimulation(level), time));
    const lanes = early.map(({ y }) => y);
    expect(late.map(({ x, y }) => [x, y])).toEqual(lanes.map((y) => [7, y]));
    expect(new Set(lanes).size).toBe(20);
    expect(Math.max(...lanes) - Math.min(...lanes)).toBeGreaterThan(0.7);
  });

  it.each([false, true])('never jumps, leaves the band or changes timing (smooth: %s)', (smooth) => {
    const waypoints = [
      at(0, 0),
      at(3, 0, { wait: 0.5 }),
      at(3, 3),
      at(3, 3),
      at(6, 4),
      at(3, 3),
      at(0, 3, { links: [{ to: 'p2' }] }),
    ];
    const level = (spread: number) => levelOf([{ smooth, waypoints }], { count: 3, interval: 0, spread });
    const middle = track(level(0), 0.01);
    for (const index of [0, 1, 2]) {
      const places = track(level(0.8), 0.01, index);
      expect(Math.max(...strides(places))).toBeLessThan(0.08);
      const offsets = places.map(({ x, y }, i) => Math.hypot(x - middle[i].x, y - middle[i].y));
      expect(Math.max(...offsets)).toBeLessThanOrEqual(0.4);
    }
  });
});

import { describe, expect, it } from 'vitest';
import { compileModel } from './model.ts';
import { Mover } from './mover.ts';
import { createSimulation, timetableOf } from './simulation.ts';
import { at, example, listAt, road } from './testing/levels.ts';

const straight = [at(0, 0), at(4, 0)];
const three = { enemy: 'e', path: 'path1', count: 3 };

describe('heading', () => {
  it('is along the leg from its first instant', () => {
    const simulation = createSimulation(road([at(0, 0), at(0, 0), at(0, 2), at(-2, 2, { wait: 1 })]));
    const headings = [0, 1.9, 2, 4.5].map((time) => listAt(simulation, time)[0].heading);
    expect(headings).toEqual([Math.PI / 2, Math.PI / 2, Math.PI, Math.PI]);
  });
});

describe('waves', () => {
  const level = (after: string) =>
    road(
      straight,
      {},
      {
        waves: [
          { delay: 1, groups: [{ ...three, delay: 0.5 }] },
          { after, delay: 2, groups: [three] },
        ],
      },
    );

  it.each([
    ['started', 3],
    ['spawned', 5.5],
    ['cleared', 9.5],
  ])('start their delay after the one before has %s', (after, start) => {
    const { waves, groups, end } = createSimulation(level(after));
    expect(waves).toEqual([
      { id: 'w1', start: 1, spawned: 3.5, end: 7.5 },
      { id: 'w2', start, spawned: start + 2, end: start + 6 },
    ]);
    expect(groups[0]).toEqual({ id: 'g1', wave: 0, enemy: 0, count: 3, start: 1.5, lastSpawn: 3.5, end: 7.5 });
    expect(end).toBe(start + 6);
  });

  it('start sooner when their groups are said to end sooner', () => {
    const { waves } = timetableOf(compileModel(level('cleared')), (group, start) => start + group.spawning);
    expect(waves.map(({ start, end }) => [start, end])).toEqual([
      [1, 3.5],
      [5.5, 7.5],
    ]);
  });

  it('never start after an endless one, unless they wait only for its start', () => {
    const waves = [
      { groups: [{ ...three, endless: true }] },
      { after: 'started' },
      { after: 'started', groups: [{ ...three, endless: true }] },
      { after: 'spawned', groups: [three] },
    ];
    expect(createSimulation(road(straight, {}, { waves })).waves.map(({ start }) => start)).toEqual([
      0,
      0,
      0,
      Infinity,
    ]);
  });

  it('are not held up by groups that cannot spawn', () => {
    const idle = [
      { enemy: 'nobody' },
      { enemy: '' },
      { path: 'nowhere' },
      { path: 'empty' },
      { count: 0, endless: false },
    ];
    const groups = idle.map((fault) => ({ ...three, delay: 9, endless: true, ...fault }));
    const paths = [{ waypoints: straight }, { id: 'empty' }];
    const simulation = createSimulation(road([], {}, { paths, waves: [{ groups }, { groups: [three] }] }));
    expect(simulation.groups.map(({ count }) => count)).toEqual([0, 0, 0, 0, 0, 3]);
    expect(simulation.end).toBe(6);
  });
});

describe('extremes', () => {
  const countsAt = (level, times: number[]) => times.map((time) => createSimulation(level).enemiesAt(time).count);

  it('has nobody before the start, at NaN, after the end or in an empty level', () => {
    expect(countsAt(road(straight), [-1, -Infinity, NaN, Infinity])).toEqual([0, 0, 0, 0]);
    expect(countsAt({}, [0, 1])).toEqual([0, 0]);
  });

  it('meets spawns and exits on the dot, though the sums round', () => {
    const level = road([at(0, 0), at(0.1, 0), at(0.1, 0.2)], { count: 9, interval: 0.1 });
    expect(listAt(createSimulation(level), 0.3).map(({ index }) => index)).toEqual([1, 2, 3]);
  });

  it('lets an enemy leave a one-point path at once, or after a tick under snap', () => {
    expect(countsAt(road([at(1, 1)]), [0])).toEqual([0]);
    expect(countsAt(road([at(1, 1)], {}, { movement: 'snap' }), [0, 1 / 60])).toEqual([1, 0]);
  });

  it.each(['exact', 'snap'])('keeps an enemy standing at speed 0 or on a loop that takes no time (%s)', (movement) => {
    const portals = [at(0, 0), at(2, 0, { teleport: true }), at(5, 5, { teleport: true, links: [{ to: 'p2' }] })];
    expect(listAt(createSimulation(road(portals, {}, { movement })), 1e6)).toMatchObject([{ x: 2, y: 0 }]);
    const still = createSimulation(road(straight, { speedFactor: 0 }, { movement }));
    expect(listAt(still, 1e6)).toMatchObject([{ x: 0, y: 0 }]);
    expect(still.end).toBe(Infinity);
  });

  it('spawns an endless group with no interval once a tick', () => {
    expect(countsAt(road(straight, { endless: true, interval: 0 }), [1, 1000])).toEqual([61, 240]);
  });

  it('looks only at the living of a vast group, and lists at most a million', () => {
    const vast = createSimulation(road(straight, { count: 1e12 }));
    expect(vast.end).toBe(1e12 + 3);
    expect(vast.enemiesAt(1e8).x.length).toBeLessThan(100);
    expect(countsAt(road(straight, { count: 1e12, interval: 0 }), [1])).toEqual([1_000_000]);
  });
});

it('reuses its arrays, and keeps earlier groups when they grow', () => {
  const waves = [{ groups: [three, { ...three, count: 500, interval: 0 }] }];
  const simulation = createSimulation(road(straight, {}, { waves }));
  const { x, group, count } = simulation.enemiesAt(2);
  expect([count, ...x.slice(0, 4), ...group.slice(2, 4)]).toEqual([503, 2, 1, 0, 2, 0, 1]);
  expect(simulation.enemiesAt(3).x).toBe(x);
});

it('locates one enemy, with its way left to go', () => {
  const [group] = compileModel(example('two-ways-round')).groups;
  const mover = new Mover(group.routeOf(2), group);
  expect(mover.stepTo(2)).toBe(true);
  mover.locate(0);
  expect(mover).toMatchObject({ x: 3, y: 4, heading: Math.PI / 2, distanceToNext: 2, distanceToExit: 13 });
  expect([group.lifetimeOf(2), mover.stepTo(8.5)]).toEqual([8.5, false]);
});

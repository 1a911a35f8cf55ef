import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createBattle } from '../battle/index.ts';
import { createSimulation } from '../core/index.ts';
import { LIMITS } from '../level/limits.ts';
import type { Level } from '../level/schema.ts';
import { fight } from './fight.ts';
import { deathOf, endingsBetween, firstTime, peakBetween, standingAt } from './history.ts';
import { anyShortLevel, roadLevel, tower, wave } from './testing/levels.ts';

function timesOf(type: string, level: Level): number[] {
  const [battle, events] = [createBattle(level), []];
  while (!battle.done) events.push(...battle.step());
  return events.filter((event) => event.type === type).map(({ time }) => Number(time.toFixed(6)));
}

const startsOf = (level: Level) => fight(level).waves.map(({ start }) => start);

describe('worked out on paper', () => {
  // Grunt i is in range from 3 + i to 7 + i and takes two shots, one a second: 0 dies at 4, 1 at 6, 2 at 8, 3 at 10.
  // Grunts 4 and 5 get one shot each, at 11 and 12, and leak at 14 and 15.
  const queue = roadLevel({ ...tower(), waves: [wave('w1', { count: 6 }, { reward: 20 })] });

  test('kills, leaks, bounty, lives and gold', () => {
    const battle = fight(queue);
    expect(timesOf('kill', queue)).toEqual([4, 6, 8, 10]);
    expect(timesOf('leak', queue)).toEqual([14, 15]);
    const counts = { enemies: 6, health: 600, killed: 4, leaked: 2, bounty: 28, livesLost: 4 };
    expect(battle.waves).toEqual([{ id: 'w1', start: 0, end: 15, ...counts, lives: 16, gold: 118 }]);
    expect(battle.groups).toMatchObject([{ id: 'w1g', start: 0, lastSpawn: 5, end: 15, killed: 4, leaked: 2 }]);
    expect(battle.towers).toMatchObject([{ id: 't', kills: 4, damage: 500 }]);
    expect(battle).toMatchObject({ end: 15, cut: undefined, peak: { alive: 5, health: 450 } });
    expect(standingAt(battle, -1)).toEqual({ alive: 0, health: 0, killed: 0, leaked: 0, lives: 20, gold: 70 });
    expect(standingAt(battle, 14)).toEqual({ alive: 1, health: 50, killed: 4, leaked: 1, lives: 18, gold: 98 });
  });

  test('the chart', () => {
    const battle = fight(queue);
    expect([0, 5, 10].map((from) => Object.values(peakBetween(battle, from, from + 5)))).toEqual([
      [4, 400, 0, 77],
      [5, 450, 0, 91],
      [2, 200, 1, 98],
    ]);
  });

  test('deaths and leaks can be looked up', () => {
    const battle = fight(queue);
    expect(endingsBetween(battle, 6, 14, 2)).toEqual([
      { time: 10, killed: true, group: 0, index: 3, type: 0, x: 7, y: 0 },
      { time: 14, killed: false, group: 0, index: 4, type: 0, x: 10, y: 0 },
    ]);
    expect([endingsBetween(battle, 6, 7, 9), deathOf(battle, 0, 1), deathOf(battle, 0, 4)]).toEqual([[], 6, Infinity]);
    expect([1, 2, 3].map((count) => firstTime(battle, ({ leaked }) => leaked >= count))).toEqual([14, 15, Infinity]);
  });

  test.each([
    ['started', 1.5],
    ['spawned', 2.5],
    ['cleared', 7.5],
  ] as const)('a wave 1.5 s after two grunts, dead at 4 and 6, have %s', (after, start) => {
    const waves = [wave('w1', { count: 2 }), wave('w2', {}, { after, delay: 1.5 })];
    expect(startsOf(roadLevel({ ...tower(), waves }))).toEqual([0, start]);
  });

  test('an empty wave pays at once, and lives and gold go below zero', () => {
    const waves = [{ id: 'rest', delay: 2, reward: 5 }, wave('w2', { count: 2 })];
    const battle = fight(roadLevel({ ...tower({ rate: 0 }), gold: 0, lives: 1, waves }));
    expect(battle.waves).toMatchObject([
      { start: 2, end: 2, lives: 1, gold: -25 },
      { start: 2, end: 13, lives: -3, gold: -25 },
    ]);
  });
});

describe('a tower', () => {
  test.each([7, 45, 60, 150, 1e6])('fires %d times a second with no drift', (rate) => {
    const waves = [wave('w1', { healthFactor: 1e6 })];
    expect(fight(roadLevel({ ...tower({ rate, damage: 1 }), waves })).towers[0]!.damage).toBe(4 * rate + 1);
  });

  test('saves up no shots while idle', () => {
    const level = roadLevel({ ...tower(), waves: [wave('w1', { count: 2, interval: 20.25 })] });
    expect(timesOf('shot', level)).toEqual([3, 4, 23.25, 24.25]);
  });

  test('of range 0 hits only what stands on it', () => {
    expect(timesOf('shot', roadLevel(tower({ range: 0 })))).toEqual([5]);
  });

  test('of a missing type does nothing and costs nothing', () => {
    const battle = fight(roadLevel({ ...tower(), towerTypes: [] }));
    expect(battle).toMatchObject({ towers: [{ id: 't', kills: 0, damage: 0 }], waves: [{ leaked: 1, gold: 100 }] });
  });

  test('kills an enemy of no health with its first shot, and 0.9 health with three of 0.3', () => {
    expect(timesOf('kill', roadLevel({ ...tower(), waves: [wave('w1', { healthFactor: 0 })] }))).toEqual([3]);
    const enemies = [{ id: 'grunt', speed: 1, health: 0.9 }];
    expect(timesOf('kill', roadLevel({ ...tower({ damage: 0.3 }), enemies }))).toEqual([5]);
  });

  test('takes the earlier spawned of two with the same way left', () => {
    const waves = [wave('fast', { speedFactor: 3, delay: 2 }), wave('slow', {}, { after: 'started' })];
    const { groups } = fight(roadLevel({ ...tower({ damage: 100, rate: 0.1 }), waves }));
    expect(groups.map(({ killed }) => killed)).toEqual([0, 1]);
  });
});

describe('limits', () => {
  const ring = [
    { id: 'a', x: 0, y: 0 },
    { id: 'b', x: 10, y: 0, links: [{ to: 'a' }] },
  ];
  const loop = { paths: [{ id: 'road', waypoints: ring }], waves: [wave('w1'), wave('w2')] };

  const HOUR = { at: LIMITS.timelineSeconds, limit: expect.stringContaining('one hour') };

  test('a wave on a loop ends only if towers kill it', () => {
    expect(fight(roadLevel(loop))).toMatchObject({
      waves: [{ start: 0 }, { start: Infinity }],
      end: Infinity,
      cut: HOUR,
    });
    // Five shots a pass, and the tenth at 17 s, on the way back.
    const battle = fight(roadLevel({ ...loop, ...tower({ damage: 10 }) }));
    expect(battle).toMatchObject({ waves: [{ start: 0 }, { start: 17 }], end: 34, cut: undefined });
  });

  test('an endless wave is counted for an hour', () => {
    const battle = fight(roadLevel({ ...tower(), waves: [wave('w1', { endless: true, interval: 10 })] }));
    expect(battle).toMatchObject({ cut: HOUR, end: Infinity });
    expect(battle.waves[0]).toMatchObject({ enemies: Infinity, health: Infinity, killed: 360, leaked: 0 });
  });

  test('one enemy more than a million cuts play short', { timeout: 60_000 }, () => {
    const level = roadLevel({ waves: [wave('w1', { count: LIMITS.enemies, interval: 0.001 }), wave('w2')] });
    const battle = fight(level);
    const cut = { limit: 'the limit of 1000000 enemies' };
    expect(battle).toMatchObject({ cut, end: createSimulation(level).end, peak: { alive: 10_000 } });
    expect(standingAt(battle, 500)).toMatchObject({ alive: 10_000, leaked: 490_001 });
  });

  test('ticks have a limit, which a level where nothing fights never meets', { timeout: 60_000 }, () => {
    const tickRate = 4e6;
    expect(fight(roadLevel({ tickRate, ...tower() })).cut).toEqual({ at: 1, limit: 'the limit of 4000000 ticks' });
    expect(fight(roadLevel({ tickRate, ...tower({ rate: 0 }) }))).toMatchObject({
      cut: undefined,
      waves: [{ leaked: 1 }],
    });
  });

  test('the checkpoints of a crowd keep to their room', { timeout: 60_000 }, () => {
    const { checkpoints } = fight(
      roadLevel({ ...tower({ rate: 30 }), waves: [wave('w1', { count: 30_000, interval: 0 })] }),
    );
    const enemies = checkpoints.reduce((sum, each) => sum + each.enemies.length / each.enemyFields.length, 0);
    expect([checkpoints.length > 3, enemies <= 200_000]).toEqual([true, true]);
  });
});

test(
  'where nothing is hit, the figures of ticks, of no ticks and of the core are the same',
  { timeout: 60_000 },
  () => {
    const idle = {
      towerTypes: [{ id: 'far', range: 0, damage: 1, rate: 1 }],
      towers: [{ type: 'far', x: 900, y: 900 }],
    };
    const ending = anyShortLevel.filter((level) => createSimulation(level).end < 100);
    const property = fc.property(ending, (level) => {
      const [stepped, unopposed] = [fight({ ...level, ...idle }), fight({ ...level, towers: [] })];
      const { waves, groups, end } = createSimulation(level);
      expect(unopposed).toMatchObject({ end, groups, waves: waves.map(({ id, start, end }) => ({ id, start, end })) });
      expect([stepped.waves, stepped.peak]).toEqual([unopposed.waves, unopposed.peak]);
      expect([...stepped.standings].slice(1)).toEqual(
        [...unopposed.standings].slice(1).map((n) => expect.closeTo(n, 7)),
      );
    });
    fc.assert(property, { seed: 4, numRuns: 60 });
  },
);

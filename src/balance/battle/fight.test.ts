import { describe, expect, test } from 'vitest';
import { simulate } from '../../core/simulation.ts';
import { LIMITS } from '../../level/limits.ts';
import type { Level } from '../../level/schema.ts';
import { createPlayout, fight, peaksOver, runBattle, standingAt } from './index.ts';
import { roadLevel, tower, wave } from './testing/levels.ts';

function timesOf(kind: string, level: Level): number[] {
  const effects = createPlayout(simulate(level), level, runBattle(level)).effectsAt(100, 101);
  return effects.filter((effect) => effect.kind === kind).map(({ time }) => Number(time.toFixed(6)));
}

describe('worked out on paper', () => {
  // Grunt i is in range from 3 + i to 7 + i and takes two shots, one a second: 0 dies at 4, 1 at 6, 2 at 8, 3 at 10.
  // Grunts 4 and 5 get one shot each, at 11 and 12, and leak at 14 and 15.
  const queue = roadLevel({ ...tower(), waves: [wave('w1', { count: 6 }, { reward: 20 })] });

  test('kills, leaks, bounty, lives and gold', () => {
    const battle = runBattle(queue);
    expect(timesOf('death', queue)).toEqual([4, 6, 8, 10]);
    expect(timesOf('leak', queue)).toEqual([14, 15]);
    const counts = { enemies: 6, health: 600, killed: 4, leaked: 2, bounty: 28, livesLost: 4 };
    expect(battle.waves).toEqual([{ id: 'w1', start: 0, end: 15, ...counts, lives: 16, gold: 118 }]);
    expect(battle.groups).toEqual([{ id: 'w1g', start: 0, lastSpawn: 5, end: 15, killed: 4, leaked: 2 }]);
    expect(battle.towers).toEqual([{ id: 't', kills: 4, damage: 500 }]);
    expect(battle).toMatchObject({ end: 15, cutShort: false, peak: { alive: 5, health: 450 } });
    expect(standingAt(battle, -1)).toEqual({ alive: 0, health: 0, killed: 0, leaked: 0, lives: 20, gold: 70 });
    expect(standingAt(battle, 14)).toEqual({ alive: 1, health: 50, killed: 4, leaked: 1, lives: 18, gold: 98 });
  });

  test('the chart', () => {
    const { alive, health, leaks } = peaksOver(runBattle(queue), 0, 15, 3);
    expect([[...alive], [...health], [...leaks]]).toEqual([
      [4, 5, 2],
      [400, 450, 200],
      [0, 0, 2],
    ]);
  });

  test.each([
    ['started', 1.5],
    ['spawned', 2.5],
    ['cleared', 7.5],
  ] as const)('a wave 1.5 s after two grunts, dead at 4 and 6, have %s', (after, start) => {
    const waves = [wave('w1', { count: 2 }), wave('w2', {}, { after, delay: 1.5 })];
    expect(runBattle(roadLevel({ ...tower(), waves })).waveStarts).toEqual([0, start]);
  });

  test('an empty wave pays at once, and lives and gold go below zero', () => {
    const waves = [{ id: 'rest', delay: 2, reward: 5 }, wave('w2', { count: 2 })];
    const battle = runBattle(roadLevel({ ...tower({ rate: 0 }), gold: 0, lives: 1, waves }));
    expect(battle.waves).toMatchObject([
      { start: 2, end: 2, lives: 1, gold: -25 },
      { start: 2, end: 13, lives: -3, gold: -25 },
    ]);
  });
});

describe('a tower', () => {
  test.each([7, 45, 60, 150, 1e6])('fires %d times a second with no drift', (rate) => {
    const waves = [wave('w1', { healthFactor: 1e6 })];
    expect(runBattle(roadLevel({ ...tower({ rate, damage: 1 }), waves })).towers[0]!.damage).toBe(4 * rate + 1);
  });

  test('saves up no shots while idle', () => {
    const level = roadLevel({ ...tower(), waves: [wave('w1', { count: 2, interval: 20.25 })] });
    expect(timesOf('shot', level)).toEqual([3, 4, 23.25, 24.25]);
  });

  test('of range 0 hits only what stands on it', () => {
    expect(timesOf('shot', roadLevel(tower({ range: 0 })))).toEqual([5]);
  });

  test('of a missing type does nothing and costs nothing', () => {
    const battle = runBattle(roadLevel({ ...tower(), towerTypes: [] }));
    expect(battle).toMatchObject({ towers: [{ id: 't', kills: 0, damage: 0 }], waves: [{ leaked: 1, gold: 100 }] });
  });

  test('kills an enemy of no health with its first shot, and 0.9 health with three of 0.3', () => {
    expect(timesOf('death', roadLevel({ ...tower(), waves: [wave('w1', { healthFactor: 0 })] }))).toEqual([3]);
    const enemies = [{ id: 'grunt', speed: 1, health: 0.9 }];
    expect(timesOf('death', roadLevel({ ...tower({ damage: 0.3 }), enemies }))).toEqual([5]);
  });

  test('takes the earlier spawned of two with the same way left', () => {
    const waves = [wave('fast', { speedFactor: 3, delay: 2 }), wave('slow', {}, { after: 'started' })];
    const { groups } = runBattle(roadLevel({ ...tower({ damage: 100, rate: 0.1 }), waves }));
    expect(groups.map(({ killed }) => killed)).toEqual([0, 1]);
  });
});

describe('limits', () => {
  const ring = [
    { id: 'a', x: 0, y: 0 },
    { id: 'b', x: 10, y: 0, links: [{ to: 'a' }] },
  ];
  const loop = { paths: [{ id: 'road', waypoints: ring }], waves: [wave('w1'), wave('w2')] };

  test('a wave on a loop ends only if towers kill it', () => {
    expect(runBattle(roadLevel(loop))).toMatchObject({ waveStarts: [0, Infinity], end: Infinity, cutShort: true });
    // Five shots a pass, and the tenth at 17 s, on the way back.
    const battle = runBattle(roadLevel({ ...loop, ...tower({ damage: 10 }) }));
    expect(battle).toMatchObject({ waveStarts: [0, 17], end: 34, cutShort: false });
  });

  test('an endless wave is counted for an hour', () => {
    const battle = runBattle(roadLevel({ ...tower(), waves: [wave('w1', { endless: true, interval: 10 })] }));
    expect(battle).toMatchObject({ cutShort: true, cutAt: LIMITS.timelineSeconds, end: Infinity });
    expect(battle.waves[0]).toMatchObject({ enemies: Infinity, health: Infinity, killed: 360, leaked: 0 });
  });

  test('a million enemies are played in slices, and one more cuts play short', () => {
    const level = roadLevel({ waves: [wave('w1', { count: LIMITS.enemies, interval: 0.001 }), wave('w2')] });
    const steps = fight(simulate(level), level);
    let slices = 0;
    let step = steps.next();
    for (; !step.done; step = steps.next()) slices++;
    expect(slices).toBeGreaterThan(500);
    expect(step.value).toMatchObject({ cutShort: true, end: simulate(level).end, peak: { alive: 10_000 } });
    expect(standingAt(step.value, 500)).toMatchObject({ alive: 10_000, leaked: 490_001 });
  }, 30_000);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { simulate } from '../../core/simulation.ts';
import type { Level } from '../../level/schema.ts';
import { createPlayout, peaksOver, runBattle, standingAt, type Battle } from './index.ts';
import { anyDefendedLevel, roadLevel, tower, wave } from './testing/levels.ts';
import { playTicks } from './testing/reference.ts';

const RUNS = { seed: 4, numRuns: 100 };
const SLOW = 60_000;

/** Endless groups become long ones, so that no run plays a whole hour of them. */
const anyShortLevel = anyDefendedLevel.map((level) => ({
  ...level,
  waves: level.waves.map((each) => ({
    ...each,
    groups: each.groups.map((group) => (group.endless ? { ...group, endless: false, count: 20 } : group)),
  })),
}));

function rounded(...values: number[]): number[] {
  return values.map((value) => Math.round(value * 1e4 + 0.123) + 0);
}

/** Plays 12 seconds tick by tick, then seeks to those moments from the last to the first. */
function expectSeekingEqualsPlaying(level: Level, battle: Battle): void {
  const moments = [];
  let tick = 0;
  for (const { time, living, standing } of playTicks(level)) {
    if (time > 12) break;
    if (tick++ % 13 > 0) continue;
    const inOrder = [...living].sort((a, b) => a.group - b.group || a.index - b.index);
    moments.push({ time, standing, enemies: inOrder.map((e) => rounded(e.group, e.index, e.x, e.y, e.health)) });
  }
  const playout = createPlayout(simulate(level), level, battle);
  for (const { time, standing, enemies } of moments.reverse()) {
    expect(standingAt(battle, time)).toEqual({ ...standing, health: expect.closeTo(standing.health, 6) });
    const { count, group, index, x, y, health } = playout.enemiesAt(time);
    const sought = Array.from({ length: count }, (_, i) => {
      const { fullHealth } = playout.enemyAt(group[i]!, index[i]!, time)!;
      return rounded(group[i]!, index[i]!, x[i]!, y[i]!, health[i]! * fullHealth);
    });
    expect(sought).toEqual(enemies);
  }
}

test('seeking to a time equals playing up to it tick by tick', { timeout: SLOW }, () => {
  let withKills = 0;
  const property = fc.property(anyShortLevel, (level) => {
    const battle = runBattle(level);
    expectSeekingEqualsPlaying(level, battle);
    if (standingAt(battle, 12).killed > 0) withKills++;
  });
  fc.assert(property, RUNS);
  expect(withKills).toBeGreaterThan(RUNS.numRuns / 5);
});

test('with no towers, times are exactly those of the core', { timeout: SLOW }, () => {
  const property = fc.property(anyShortLevel, (level) => {
    const battle = runBattle({ ...level, towers: [] });
    const { waves, groups, end } = simulate(level);
    expect(battle.end).toBe(end);
    expect(battle.waves).toMatchObject(waves.map(({ id, start, end }) => ({ id, start, end })));
    expect(battle.groups).toMatchObject(groups.map(({ id, start, lastSpawn, end }) => ({ id, start, lastSpawn, end })));
  });
  fc.assert(property, RUNS);
});

test('the battle of another level never gives NaN', { timeout: SLOW }, () => {
  const property = fc.property(anyShortLevel, anyDefendedLevel, fc.nat(20), (before, level, time) => {
    const playout = createPlayout(simulate(level), level, runBattle(before));
    const { count, group, index, x, y, health } = playout.enemiesAt(time);
    const numbers = [x, y, health].flatMap((values) => [...values.subarray(0, count)]);
    for (const effect of playout.effectsAt(time, 5)) numbers.push(effect.x, effect.y, effect.tower, effect.group);
    if (count > 0) numbers.push(...Object.values({ ...playout.enemyAt(group[0]!, index[0]!, time) }));
    expect(numbers.filter(Number.isNaN)).toEqual([]);
  });
  fc.assert(property, { ...RUNS, numRuns: 40 });
});

test('a bucket of the chart holds the most of any moment in it', () => {
  const waves = [90, 200, 40].map((count, i) => wave(`w${i}`, { count, interval: 0.25 * (i + 1) }));
  const battle = runBattle(roadLevel({ ...tower({ rate: 4, damage: 20 }), waves }));
  const property = fc.property(fc.nat(100), fc.integer({ min: 1, max: 60 }), (from, width) => {
    const { alive, health, leaks } = peaksOver(battle, from, from + 3 * width, 3);
    for (const bucket of [0, 1]) {
      const start = from + bucket * width;
      const moments = Array.from({ length: width * 4 }, (_, i) => standingAt(battle, start + i / 4));
      expect(alive[bucket]).toBe(Math.max(...moments.map((moment) => moment.alive)));
      expect(health[bucket]).toBe(Math.max(...moments.map((moment) => moment.health)));
      expect(leaks[bucket]).toBe(moments.at(-1)!.leaked - standingAt(battle, start - 0.1).leaked);
    }
  });
  fc.assert(property, RUNS);
});

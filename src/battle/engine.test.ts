import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fight } from '../balance/fight.ts';
import { standingAt } from '../balance/history.ts';
import { anyShortLevel } from '../balance/testing/levels.ts';
import { checkpointOf, restore } from './checkpoint.ts';
import { step } from './engine.ts';
import { createBattle } from './index.ts';
import { setUp } from './setup.ts';
import { startOf } from './state.ts';
import { anyLevelWithEveryRule } from './testing/everyRule.ts';
import { playTicks } from './testing/reference.ts';

const SLOW = { timeout: 120_000 };
const RUNS = 150;

const rounded = (...numbers) => numbers.map((n) => Math.round(n * 1e4 + 0.123)).join();

/** Returns the events of the ticks that it compared. */
function compareWithReference(level) {
  const [battle, events] = [createBattle(level), []];
  for (const plain of playTicks(level)) {
    if (plain.time > 8) break;
    events.push(...battle.step());
    const told = [battle.lives, battle.gold, battle.shots.filter(({ lands }) => lands > battle.time).length].concat(
      battle.enemies.map(({ type, group, index, x, y, health }) => type + rounded(group, index, x, y, health)).sort(),
      battle.towers.map(({ type, x, y, kills, dealt }) => type + rounded(x, y, kills, dealt)),
    );
    const expected = [plain.lives, plain.gold, plain.flying.length].concat(
      plain.living
        .map(({ enemy, group, index, x, y, health }) => enemy.id + rounded(group, index, x, y, health))
        .sort(),
      plain.towers.flatMap(({ type, x, y, kills, damage, isSold }) =>
        isSold ? [] : type.id + rounded(x, y, kills, damage),
      ),
    );
    if (told.join() !== expected.join()) expect([plain.time, told]).toEqual([plain.time, expected]);
  }
  return events;
}

test('on version 1 levels, every tick equals the plain reference', SLOW, () => {
  let kills = 0;
  const property = fc.property(anyShortLevel, (level) => {
    kills += compareWithReference(level).filter(({ type }) => type === 'kill').length;
  });
  fc.assert(property, { seed: 4, numRuns: 100 });
  expect(kills).toBeGreaterThan(100);
});

test('with every rule in use, every tick equals the plain reference', SLOW, () => {
  const seen = new Set<string>();
  const property = fc.property(anyLevelWithEveryRule, (level) => {
    for (const { type, parent } of compareWithReference(level)) seen.add(parent >= 0 ? 'child' : type);
  });
  fc.assert(property, { seed: 4, numRuns: RUNS });
  expect([...seen].sort().join(' ')).toBe(
    'build call chain child hit kill leak refusal sell shot spawn splash upgrade wait waveCleared waveStart',
  );
});

test('a battle restored on every tick plays as one left alone', SLOW, () => {
  const property = fc.property(anyLevelWithEveryRule, (level) => {
    const straight = startOf(setUp(level));
    for (let restored = startOf(straight.setup), tick = 0; tick < 200; tick++) {
      const [told, expected] = [restored, straight].map((state) => JSON.stringify(step(state)));
      if (told !== expected) expect(told).toBe(expected);
      restored = restore(restored.setup, checkpointOf(restored));
    }
  });
  fc.assert(property, { seed: 4, numRuns: RUNS / 2 });
});

test("a battle's figures are those of its events", SLOW, () => {
  let whole = 0;
  const property = fc.property(anyLevelWithEveryRule, (level) => {
    const [battle, events] = [createBattle(level), []];
    while (!battle.done && battle.time < 40) events.push(...battle.step());
    if (!battle.done) return;
    whole++;
    const outcome = fight(level);
    const timesOf = (type) =>
      level.waves.map((_, i) => events.find((event) => event.type === type && event.wave === i).time);
    const { lives, gold } = standingAt(outcome, Infinity);
    expect([outcome.cut, lives, gold]).toEqual([undefined, battle.lives, battle.gold]);
    expect(rounded(...outcome.waves.map(({ start }) => start))).toBe(rounded(...timesOf('waveStart')));
    expect(rounded(...outcome.waves.map(({ end }) => end))).toBe(rounded(...timesOf('waveCleared')));
    expect(outcome.waves.reduce((sum, { enemies }) => sum + enemies, 0)).toBe(
      events.filter(({ type }) => type === 'spawn').length,
    );
  });
  fc.assert(property, { seed: 4, numRuns: RUNS });
  expect(whole).toBeGreaterThan(RUNS / 2);
});

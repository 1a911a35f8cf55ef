import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkpointOf, setUp, startOf, step } from '../battle/internal.ts';
import { anyLevelWithEveryRule } from '../battle/testing/everyRule.ts';
import { createSimulation } from '../core/index.ts';
import type { Level } from '../level/schema.ts';
import { FLASH_SECONDS } from './BattleView.ts';
import { fight } from './fight.ts';
import { Replay } from './Replay.ts';
import { anyShortLevel, roadLevel, showcase, tower, wave } from './testing/levels.ts';

const RUNS = { seed: 4, numRuns: 100 };
const SLOW = { timeout: 60_000 };

function replayOf(level: Level) {
  const simulation = createSimulation(level);
  return new Replay(setUp(level), () => simulation);
}

function look(replay: Replay, time: number, checkpoints = [], digits = 9) {
  expect(replay.seek(time, checkpoints)).toBe(true);
  const { count, group, index, x, y, health, type, id } = replay.enemies();
  const tidy = (n: number) => Math.round(n * 10 ** digits + 0.123);
  const enemies = Array.from({ length: count }, (_, i) =>
    [
      group[i],
      index[i],
      tidy(x[i]),
      tidy(y[i]),
      health?.[i] ?? 1,
      type[i],
      ...Object.values(replay.effectsOn(id?.[i] ?? -1)).filter(Boolean),
    ].join(),
  );
  const shots = JSON.stringify(replay.flashes.filter((flash) => flash.time > time - FLASH_SECONDS));
  return { enemies: enemies.sort(), shots, flying: replay.shotsInFlight().map((shot) => [tidy(shot.x), tidy(shot.y)]) };
}

const anyTimes = (most: number) =>
  fc.array(
    fc.nat(most * 84).map((n) => n / 84),
    { minLength: 5, maxLength: 15 },
  );

test('seeking back and forth, on ticks and between them, equals playing straight through', SLOW, () => {
  const property = fc.property(fc.oneof(anyShortLevel, anyLevelWithEveryRule), anyTimes(12), (level, times) => {
    const state = startOf(setUp(level));
    const checkpoints = [];
    while (state.time < 12)
      if (step(state) && state.tick % 23 === 5) checkpoints.push(structuredClone(checkpointOf(state)));
    // This one only ever plays on, so it needs no checkpoint and no second start.
    const [sought, straight] = [replayOf(level), replayOf(level)];
    const expected = new Map(times.toSorted((a, b) => a - b).map((time) => [time, look(straight, time)]));
    for (const time of times) expect(look(sought, time, checkpoints)).toEqual(expected.get(time));
  });
  fc.assert(property, RUNS);
});

test('the same holds with the checkpoints of a whole battle', SLOW, () => {
  const { checkpoints } = structuredClone(fight(showcase()));
  const sought = replayOf(showcase());
  expect(checkpoints.length).toBeGreaterThan(3);
  const property = fc.property(anyTimes(240), (times) => {
    for (const time of times) expect(look(sought, time, checkpoints)).toEqual(look(replayOf(showcase()), time));
  });
  fc.assert(property, { ...RUNS, numRuns: 4 });
});

test('where nothing is hit, stepping equals the closed form', SLOW, () => {
  const idle = { towerTypes: [{ id: 'far', range: 0, damage: 1, rate: 1 }], towers: [{ type: 'far', x: 900, y: 900 }] };
  const property = fc.property(anyShortLevel, anyTimes(20), (level, times) => {
    const [stepped, closed] = [replayOf({ ...level, ...idle }), replayOf({ ...level, towers: [] })];
    for (const time of times) expect(look(stepped, time, [], 5)).toEqual(look(closed, time, [], 5));
  });
  fc.assert(property, RUNS);
});

test('a seek that is not allowed to go on says how far it got, and goes on from there', () => {
  const replay = replayOf(roadLevel(tower()));
  expect([replay.seek(3, [], () => false), replay.seek(3, [], () => false), replay.time]).toEqual([
    false,
    false,
    1 / 60,
  ]);
  expect([replay.seek(3, []), replay.time]).toEqual([true, 3]);
});

test.each([
  [tower(), 50],
  [{}, 100],
])('an enemy tells its state only while it lives', (towers, health) => {
  const replay = replayOf(roadLevel({ ...towers, waves: [wave('w1'), wave('w2')] }));
  replay.seek(3.5, []);
  expect(replay.enemy(0, 0)).toMatchObject({
    type: 0,
    x: 3.5,
    y: 0,
    health,
    fullHealth: 100,
    distanceToNext: 6.5,
    timeToExit: 6.5,
  });
  const absent = [replay.enemy(0, 1), replay.enemy(1, 0), replay.enemy(9, 0)];
  replay.seek(10, []);
  expect([...absent, replay.enemy(0, 0)]).toEqual([undefined, undefined, undefined, undefined]);
});

/** Grunts half a cell apart, of which the first comes into the range of these towers at 3 seconds. */
function underFire(time: number, ...types: object[]) {
  const towerTypes = types.map((type, i) => ({ id: `k${i}`, range: 2, damage: 1, rate: 0.1, ...type }));
  const towers = towerTypes.map(({ id }) => ({ type: id, x: 5, y: 0 }));
  const replay = replayOf(roadLevel({ towerTypes, towers, waves: [wave('w1', { count: 3, interval: 0.5 })] }));
  replay.seek(time, []);
  return replay;
}

test('a shot with a speed flashes where it lands, and not when it is fired', () => {
  const seen = (replay: Replay) => [replay.shotsInFlight().length, replay.flashes.map(({ type }) => type)];
  expect(seen(underFire(3.1, {}))).toEqual([0, ['shot']]);
  expect(seen(underFire(3.1, { shotSpeed: 4 }))).toEqual([1, []]);
  expect(seen(underFire(3.6, { shotSpeed: 4 }))).toEqual([0, ['hit']]);
  expect(seen(underFire(3.6, { shotSpeed: 4, splash: 1 }))).toEqual([0, ['splash']]);
});

test('a jump knows the enemy that it comes from, past those that were splashed', () => {
  const jumps = (type: object) =>
    underFire(3.1, type).flashes.flatMap((flash) =>
      flash.type === 'chain' ? `${flash.from.enemy}>${flash.enemy}` : [],
    );
  const chain = { jumps: 2, range: 1.2 };
  expect([jumps({ chain }), jumps({ chain, splash: 0.6 })]).toEqual([['0>1', '1>2'], ['0>2']]);
});

test('an enemy shows its strongest slow and burn while they last', () => {
  const types = [
    { slow: { factor: 0.8, duration: 2 }, burn: { rate: 9, duration: 1 } },
    { slow: { factor: 0.5, duration: 1 }, burn: { rate: 2, duration: 2 } },
  ];
  expect([3.5, 4.5, 5.5].map((time) => underFire(time, ...types).effectsOn(0))).toEqual([
    { slow: 'k1', burn: 'k0' },
    { slow: 'k0', burn: 'k1' },
    {},
  ]);
});

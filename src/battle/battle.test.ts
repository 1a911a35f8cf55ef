import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyShortLevel, roadLevel, showcase, tower, wave } from '../balance/testing/levels.ts';
import { example } from '../core/testing/levels.ts';
import { createBattle, type Battle } from './index.ts';
import { anyLevelWithEveryRule } from './testing/everyRule.ts';

const RUNS = { seed: 4, numRuns: 100 };
const SLOW = { timeout: 60_000 };

const stateOf = ({ time, lives, gold, done, enemies, towers, shots }: Battle) => ({
  time,
  lives,
  gold,
  done,
  enemies,
  towers,
  shots,
});

function playOut(battle: Battle) {
  const events = [];
  while (!battle.done) events.push(...battle.step());
  return events;
}

test('a battle tells what happens, in order, at exact times', () => {
  const waves = [wave('w1', { delay: 0.005 }, { reward: 20 }), wave('w2', { healthFactor: 9, speedFactor: 3 })];
  const battle = createBattle(roadLevel({ ...tower(), waves }));
  expect([battle.time, battle.lives, battle.gold, battle.enemies]).toEqual([0, 20, 70, []]);
  expect(playOut(battle).map(({ type, time }) => `${type} ${+time.toFixed(3)}`)).toEqual([
    'waveStart 0',
    'spawn 0.005',
    'shot 3.017',
    'hit 3.017',
    'shot 4.017',
    'hit 4.017',
    'kill 4.017',
    'waveCleared 4.017',
    'waveStart 4.017',
    'spawn 4.017',
    'shot 5.017',
    'hit 5.017',
    'shot 6.017',
    'hit 6.017',
    'leak 7.35',
    'waveCleared 7.35',
  ]);
  expect([battle.lives, battle.gold]).toEqual([18, 97]);
});

test('it gives what a game draws, and the first step is tick 0', () => {
  const battle = createBattle(roadLevel(tower()));
  battle.step();
  expect([battle.time, battle.enemies.length]).toEqual([0, 1]);
  while (battle.shots.length === 0) battle.step();
  const { enemies, towers, shots } = battle;
  battle.step();
  expect(enemies).toEqual([
    {
      id: 0,
      type: 'grunt',
      wave: 0,
      group: 0,
      index: 0,
      x: 3,
      y: 0,
      heading: 0,
      health: 50,
      fullHealth: 100,
      distanceToExit: 7,
      slowed: false,
      burning: false,
    },
  ]);
  expect(towers).toEqual([
    {
      id: 't',
      type: 'bow',
      x: 5,
      y: 0,
      range: 2,
      damage: 50,
      rate: 1,
      number: 0,
      rank: 0,
      paid: 30,
      kills: 0,
      dealt: 50,
    },
  ]);
  expect([shots, battle.shots]).toMatchObject([[{ time: 3, tower: 0, enemy: 0, x: 3, y: 0 }], []]);
});

test('it takes a file as it is, with its defaults left out', () => {
  const battle = createBattle(example('two-ways-round'));
  playOut(battle);
  expect([battle.time, battle.lives, battle.gold]).toEqual([14.5, 12, 0]);
});

test('it refuses text, and a level whose rules it does not know', () => {
  expect(() => createBattle('{}')).toThrow('parsed JSON');
  expect(() => createBattle({ version: 9 })).toThrow('of version 9');
  expect(() => createBattle({ towerTypes: [{ targeting: 'closest' }] })).toThrow(
    'towerTypes[0].targeting is "closest"',
  );
  expect(() => createBattle({ towerTypes: [{}, { targets: 'Air' }] })).toThrow('none of both, ground, air');
});

test('a step that is given no list of commands says so, and plays no tick', () => {
  const battle = createBattle(showcase());
  for (const commands of [null, { do: 'call' }, [null], ['call']])
    expect(() => battle.step(commands)).toThrow('a list of commands');
  battle.step([]);
  expect(battle.time).toBe(0);
});

test('it starts at a wave as if played up to it, and names what it cannot start from', () => {
  const [whole, late] = [createBattle(showcase(), { plan: null }), createBattle(showcase(), { wave: 6 })];
  while (whole.time < late.time) whole.step();
  expect(stateOf(late)).toEqual(stateOf(whole));
  expect(late.step()).toContainEqual(expect.objectContaining({ type: 'waveStart', wave: 6 }));
  expect(() => createBattle(showcase(), { wave: 10 })).toThrow('no wave at index 10');
  expect(() => createBattle(showcase(), { plan: 'rush' })).toThrow('no plan "rush"');
  const endless = roadLevel({ tickRate: 1, waves: [wave('w1', { endless: true }), wave('w2')] });
  expect(() => createBattle(endless, { wave: 1 })).toThrow('does not start in an hour');
});

test('a clone plays on identically, and leaves its original alone', SLOW, () => {
  const property = fc.property(fc.oneof(anyShortLevel, anyLevelWithEveryRule), fc.nat(300), (level, ticks) => {
    const [battle, untouched] = [createBattle(level), createBattle(level)];
    for (let tick = 0; tick < ticks; tick++) for (const each of [battle, untouched]) each.step();
    const clone = battle.clone();
    expect(stateOf(clone)).toEqual(stateOf(battle));
    const [fromClone, ...others] = [clone, battle, untouched].map((each) => {
      const events = Array.from({ length: 300 }, () => each.step()).flat();
      return JSON.stringify([events, stateOf(each)]);
    });
    expect(others).toEqual([fromClone, fromClone]);
  });
  fc.assert(property, RUNS);
});

import { expect, test } from 'vitest';
import { battleOn, BOW, only, playTo, waveOf } from '../testing/play.ts';

const GRUNT = { id: 'grunt', speed: 1, health: 100, bounty: 7 };
const near = (...numbers) => numbers.map((number) => expect.closeTo(number, 6));
const healths = (battle) => battle.enemies.map(({ health }) => health);

/** At 6 s, when the tower is built at (4, 1), the five grunts stand at x = 6, 5, 4, 3 and 2. */
function fileOfFive(type, enemies = [GRUNT], groups = []) {
  const battle = battleOn({
    enemies,
    waves: waveOf(...[2, 3, 2, 1, 2].map((healthFactor, delay) => ({ healthFactor, delay, ...groups[delay] }))),
    towerTypes: [{ ...BOW, ...type }],
    plans: [{ steps: [{ do: 'build', type: 'bow', x: 4, y: 1, at: 6 }] }],
  });
  return only('hit', playTo(battle, 6)).map(({ enemy, damage }) => `${enemy}: ${damage}`);
}

/** One tower of each type, all of which fire on tick 0. */
function under(types, parts = {}) {
  const towerTypes = types.map((type, i) => ({ ...BOW, cost: 0, id: `k${i}`, ...type }));
  return battleOn({ towerTypes, towers: towerTypes.map(({ id }) => ({ type: id, x: 0, y: 2 })), ...parts });
}

test.each([
  [{ targeting: 'first' }, ['0: 10']],
  [{ targeting: 'strongest' }, ['1: 10']],
  [{ targeting: 'nearest' }, ['2: 10']],
  [{ targeting: 'weakest' }, ['3: 10']],
  [{ targeting: 'last' }, ['4: 10']],
  [{ targeting: 'strongest', maxTargets: 3 }, ['1: 10', '0: 10', '2: 10']],
  [{ targeting: 'nearest', minRange: 1.2 }, ['1: 10']],
  [{ targeting: 'nearest', splash: 1 }, ['2: 10', '1: 10', '3: 10']],
  [{ targeting: 'nearest', chain: { jumps: 9, range: 1, factor: 0.5 } }, ['2: 10', '1: 5', '0: 2.5']],
  [{ splash: 1, chain: { jumps: 2, range: 2 } }, ['0: 10', '1: 10', '2: 10', '3: 10']],
])('a tower with %j hits %j', (type, hits) => {
  expect(fileOfFive(type)).toEqual(hits);
});

test('splash and chain obey what the tower may hit', () => {
  const enemies = [GRUNT, { ...GRUNT, id: 'bat', flying: true }];
  const hitsOf = (type) => fileOfFive(type, enemies, [{}, { enemy: 'bat' }]);
  expect(hitsOf({ targets: 'ground', splash: 2 })).toEqual(['0: 10', '2: 10']);
  expect(hitsOf({ targets: 'ground', chain: { jumps: 1, range: 2 } })).toEqual(['0: 10', '2: 10']);
  expect(hitsOf({ targets: 'air', splash: 9, maxTargets: 5 })).toEqual(['1: 10']);
});

test('the strongest slow counts, each for its own time, and a hit that takes nothing still slows', () => {
  const types = [{ slow: { factor: 0.5, duration: 3 } }, { slow: { factor: 0, duration: 1 } }];
  const battle = under(types, { enemies: [{ ...GRUNT, armour: 50 }] });
  const places = [1, 3, 4].map((time) => playTo(battle, time) && battle.enemies[0].x);
  expect([places, healths(battle)]).toEqual([near(0, 1, 2), [100]]);

  const steady = under(types, { enemies: [{ ...GRUNT, slowable: false }] });
  playTo(steady, 4);
  expect(steady.enemies).toMatchObject([{ x: 4, slowed: false }]);
});

test('burns of two types add up, through armour but not through resistance', () => {
  const burn = { rate: 10, duration: 2 };
  const enemies = [{ ...GRUNT, armour: 50, resistances: [{ type: 'fire', factor: 0.5 }] }];
  const battle = under([{ burn }, { burn, damageType: 'fire' }], { enemies });
  playTo(battle, 5);
  expect([healths(battle), battle.towers.map(({ dealt }) => dealt)]).toEqual([near(70), near(20, 10)]);
});

test('a second tower of one type restarts the burn, and takes the credit', () => {
  const battle = battleOn({
    towerTypes: [{ ...BOW, damage: 0, burn: { rate: 10, duration: 2 } }],
    towers: [{ type: 'bow', x: 0, y: 2 }],
    plans: [{ steps: [{ do: 'build', type: 'bow', x: 1, y: 2, at: 1 }] }],
  });
  playTo(battle, 5);
  expect(battle.towers.map(({ dealt }) => dealt)).toEqual(near(10, 20));
});

test('a healer mends itself and those in its range, up to the health that they spawned with', () => {
  const battle = battleOn({
    enemies: [GRUNT, { ...GRUNT, id: 'medic', heal: { rate: 4, range: 1 } }],
    waves: waveOf({ enemy: 'medic' }, { delay: 1, healthFactor: 2 }, { delay: 2 }),
    towerTypes: [{ ...BOW, maxTargets: 3 }],
    plans: [{ steps: [{ do: 'build', type: 'bow', x: 4, y: 1, at: 3 }] }],
  });
  const after = (time) => playTo(battle, time) && healths(battle);
  expect([after(4), after(9)]).toEqual([near(94, 194, 90), [100, 200, 90]]);
});

test('a shot whose target is gone only splashes, where the target last was', () => {
  const types = [{ shotSpeed: 2, splash: 0.5, chain: { jumps: 1, range: 20 } }, { damage: 100 }];
  const events = playTo(under(types, { waves: waveOf({}, { delay: 0.6 }, { delay: 0.1 }) }), 2);
  expect(only('splash', events)).toMatchObject([{ time: 1, x: 0, y: 0 }]);
  expect(only('hit', events).map(({ time, group }) => [time, group])).toEqual([
    [0, 0],
    [1, 1],
  ]);
});

test("children take their group's factors, can be hit from the next tick, and keep the wave going", () => {
  const battle = under([{ damage: 300 }, { damage: 1 }], {
    enemies: [
      { ...GRUNT, children: [{ enemy: 'imp', count: 2 }] },
      { id: 'imp', speed: 2, health: 10 },
    ],
    waves: waveOf({ healthFactor: 3, speedFactor: 0.5 }),
  });
  const events = playTo(battle, 11);
  expect(only('spawn', events).map(({ health, parent }) => [health, parent])).toEqual([
    [300, -1],
    [30, 0],
    [30, 0],
  ]);
  expect(only('hit', events).map(({ time }) => time)).toEqual([0, 0.1]);
  expect(only('waveCleared', events)).toMatchObject([{ time: 10 }]);
});

test('an enemy that is its own descendant has no children, though its parent has', () => {
  const family = [
    ['grunt', 'hen'],
    ['hen', 'egg'],
    ['egg', 'hen'],
  ];
  const enemies = family.map(([id, enemy]) => ({ ...GRUNT, id, children: [{ enemy }] }));
  const events = playTo(under([{ damage: 100, rate: 10 }], { enemies }), 2);
  expect(only('kill', events).map(({ enemyType }) => enemyType)).toEqual(['grunt', 'hen']);
});

test('a tick in which every enemy would meet every other is refused', { timeout: 60_000 }, () => {
  const enemies = [{ ...GRUNT, heal: { rate: 1e-6, range: 1 } }];
  const battle = under([{ splash: 1 }], { enemies, waves: waveOf({ count: 6000, interval: 0 }) });
  expect(() => playTo(battle, 1)).toThrow('past the limit of 30000000 range checks in one tick');
});

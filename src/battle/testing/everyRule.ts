import fc from 'fast-check';
import { anyShortLevel } from '../../balance/testing/levels.ts';
import { levelSchema, type Level } from '../../level/schema.ts';

const oneOf = fc.constantFrom;
const maybe = <T>(arbitrary: fc.Arbitrary<T>) => fc.oneof(fc.constant(undefined), arbitrary);
const ENEMIES = ['enemy1', 'enemy2', 'enemy3', 'enemy4'];
const TOWERS = ['k0', 'k1', 'k2', 'k3'];
const four = <T>(arbitrary: fc.Arbitrary<T>) => fc.array(arbitrary, { minLength: 4, maxLength: 4 });
const place = { x: fc.integer({ min: 0, max: 3 }), y: fc.integer({ min: 2, max: 4 }) };

const enemy = fc.record({
  speed: oneOf(0.4, 0.9375, 1, 2, 3.3, 45),
  health: oneOf(0, 30, 100, 100, 400),
  bounty: oneOf(0, 15),
  armour: maybe(oneOf(3, 12)),
  flying: oneOf(false, false, true),
  slowable: oneOf(true, true, false),
  resistances: maybe(
    fc.array(fc.record({ type: oneOf('fire', 'ice', ''), factor: oneOf(0, 0.5, 2) }), { maxLength: 2 }),
  ),
  heal: maybe(fc.record({ rate: oneOf(0, 7, 50), range: oneOf(0, 1.3, 70) })),
  children: maybe(fc.array(fc.record({ enemy: oneOf(...ENEMIES, 'nobody'), count: fc.nat(2) }), { maxLength: 2 })),
});

const towerType = fc.record({
  range: oneOf(1, 2.5, 4, 30, 30),
  damage: oneOf(0, 7, 40, 150),
  rate: oneOf(0, 0.7, 1, 3, 7, 75),
  cost: oneOf(0, 20, 45),
  targeting: oneOf('first', 'last', 'strongest', 'weakest', 'nearest'),
  targets: oneOf('both', 'both', 'ground', 'air'),
  minRange: maybe(oneOf(1.5)),
  maxTargets: maybe(oneOf(2, 5)),
  shotSpeed: maybe(oneOf(3, 20)),
  damageType: maybe(oneOf('fire', 'ice')),
  splash: maybe(oneOf(0.5, 2)),
  chain: maybe(fc.record({ jumps: fc.nat(3), range: oneOf(0, 1, 5), factor: oneOf(0.5, 1, 2) })),
  slow: maybe(fc.record({ factor: oneOf(0, 0.3, 0.5, 1.5), duration: oneOf(0, 0.1, 0.5, 2) })),
  burn: maybe(fc.record({ rate: oneOf(0, 9, 60), duration: oneOf(0, 0.2, 3) })),
  upgrades: fc.subarray(TOWERS).map((ids) => ids.map((to) => ({ to }))),
  buildable: oneOf(true, true, true, false),
});

const step = fc.record({
  do: oneOf('build', 'build', 'build', 'upgrade', 'upgrade', 'upgrade', 'sell', 'call'),
  type: oneOf(...TOWERS, 'nothing'),
  ...place,
  at: oneOf(0, 0, 0.5, 1.01, 3),
  wave: oneOf(undefined, undefined, undefined, undefined, 'w1', 'w2'),
});

const rules = fc.record({
  gold: oneOf(40, 100, 500),
  refund: maybe(oneOf(0, 1)),
  enemies: four(enemy),
  towerTypes: four(towerType),
  towers: fc.array(fc.record({ type: oneOf(...TOWERS), ...place }), { minLength: 1, maxLength: 4 }),
  markers: maybe(fc.array(fc.record({ kind: oneOf('slot', 'slot', 'base'), ...place }), { maxLength: 9, size: 'max' })),
  tiles: maybe(
    fc.constant({ types: [{ symbol: '#', buildable: false }, { symbol: '.' }], rows: ['', '', '.#. ', '..?'] }),
  ),
  steps: fc.array(step, { maxLength: 12, size: 'max' }),
  callBonus: oneOf(0, 25),
});

/** Forks, loops, curves, lanes and snap, with every rule of battle in use. */
export const anyLevelWithEveryRule: fc.Arbitrary<Level> = fc
  .tuple(anyShortLevel, rules)
  .map(([level, { enemies, towerTypes, steps, callBonus, ...rest }]) =>
    levelSchema.parse({
      ...level,
      ...rest,
      version: 2,
      enemies: enemies.map((each, i) => ({ ...each, id: ENEMIES[i] })),
      towerTypes: towerTypes.map((each, i) => ({ ...each, id: TOWERS[i] })),
      waves: level.waves.map((wave, i) => ({ ...wave, id: `w${i + 1}`, callBonus, reward: 10 })),
      plans: [{ id: 'plan', steps }],
    }),
  );

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { anyLevel } from '../../core/testing/levels.ts';
import { levelSchema, type Level, type LevelInput } from '../../level/schema.ts';

type Parts = Partial<LevelInput>;
type WaveInput = NonNullable<LevelInput['waves']>[number];
type GroupInput = NonNullable<WaveInput['groups']>[number];

const HEAD = { format: 'marchline', version: 1, grid: { width: 12, height: 12 } };

/** A straight road of 10 cells, which a grunt of 100 health walks in 10 seconds. */
export function roadLevel(parts: Parts = {}): Level {
  const waypoints = [0, 10].map((x) => ({ id: `at${x}`, x, y: 0 }));
  return levelSchema.parse({
    ...HEAD,
    gold: 100,
    paths: [{ id: 'road', waypoints }],
    enemies: [{ id: 'grunt', speed: 1, health: 100, bounty: 7, livesCost: 2 }],
    waves: [wave('w1')],
    ...parts,
  });
}

export function wave(id: string, group: GroupInput = {}, more: WaveInput = {}): WaveInput {
  return { id, groups: [{ id: `${id}g`, enemy: 'grunt', path: 'road', ...group }], ...more };
}

/** One tower on the road's middle. Unless changed, it covers x from 3 to 7 and kills a grunt in two shots. */
export function tower(type: { range?: number; damage?: number; rate?: number } = {}): Parts {
  return {
    towerTypes: [{ id: 'bow', range: 2, damage: 50, rate: 1, cost: 30, ...type }],
    towers: [{ id: 't', type: 'bow', x: 5, y: 0 }],
  };
}

const anyTower = fc.record({
  x: fc.integer({ min: -2, max: 8 }),
  y: fc.integer({ min: -2, max: 8 }),
  range: fc.constantFrom(0, 1, 2.5, 4, 30),
  damage: fc.constantFrom(0, 7, 40, 1000),
  rate: fc.constantFrom(0, 0.7, 1, 7, 45, 150),
});

/** Any level of the core's tests, with towers. */
const anyDefendedLevel: fc.Arbitrary<Level> = fc
  .tuple(anyLevel, fc.array(anyTower, { minLength: 1, maxLength: 4 }), fc.constantFrom(0, 40, 100, 100, 900))
  .map(([data, towers, health]) =>
    levelSchema.parse({
      ...HEAD,
      ...data,
      enemies: data.enemies?.map((enemy, i) => ({ ...enemy, id: `enemy${i + 1}`, health, bounty: 3, livesCost: 2 })),
      towerTypes: towers.map(({ range, damage, rate }, i) => ({ id: `k${i}`, range, damage, rate })),
      towers: towers.map(({ x, y }, i) => ({ id: `t${i}`, type: `k${i}`, x, y })),
    }),
  );

/** Endless groups become long ones, so that no run plays a whole hour of them. */
export const anyShortLevel = anyDefendedLevel.map((level) => ({
  ...level,
  waves: level.waves.map((each) => ({
    ...each,
    groups: each.groups.map((group) => (group.endless ? { ...group, endless: false, count: 20 } : group)),
  })),
}));

/** Lantern Pass as version 1 had it: ten waves against twelve standing towers. The example itself is free to change. */
export function showcase(): Level {
  const file = new URL('../fixtures/lantern-pass-version-1.json', import.meta.url);
  return levelSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
}

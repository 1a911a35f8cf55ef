import { fillMissingIds } from '../items.ts';
import { levelSchema, type LevelInput } from '../schema.ts';

export const build = (x: number, y: number, more = {}) => ({ do: 'build' as const, type: 'archer', x, y, ...more });
export const upgrade = (x: number, y: number, more = {}) => ({
  do: 'upgrade' as const,
  type: 'longbow',
  x,
  y,
  ...more,
});
export const sell = (x: number, y: number, more = {}) => ({ do: 'sell' as const, x, y, ...more });

type Steps = NonNullable<NonNullable<LevelInput['plans']>[number]['steps']>;

/** A road along row 4 and two waves of six, as a file has them. An archer costs 50 of the 100 gold, and a kill pays 10. */
export function planFile(steps: Steps = [], more: Partial<LevelInput> = {}): LevelInput {
  const groups = [{ enemy: 'grunt', path: 'road', count: 6, interval: 2 }];
  return {
    format: 'marchline',
    version: 2,
    name: 'Ford',
    grid: { width: 16, height: 10 },
    lives: 5,
    gold: 100,
    paths: [
      {
        id: 'road',
        waypoints: [
          { x: 0, y: 4 },
          { x: 15, y: 4 },
        ],
      },
    ],
    enemies: [{ id: 'grunt', name: 'Grunt', speed: 1, health: 30, bounty: 10 }],
    waves: [
      { id: 'first', groups },
      { id: 'second', delay: 10, callBonus: 5, groups },
    ],
    towerTypes: [
      { id: 'archer', name: 'Archer', range: 2, damage: 10, rate: 2, cost: 50, upgrades: [{ to: 'longbow' }] },
      {
        id: 'longbow',
        name: 'Longbow',
        range: 3,
        damage: 20,
        rate: 2,
        cost: 30,
        buildable: false,
        upgrades: [{ to: 'ballista' }],
      },
      { id: 'ballista', name: 'Ballista', range: 4, damage: 40, rate: 2, cost: 40, buildable: false },
      { id: 'cannon', name: 'Cannon', range: 2, damage: 30, rate: 1, cost: 500 },
    ],
    plans: [{ id: 'main', name: 'Main', steps }],
    ...more,
  };
}

export function planLevel(steps: Steps = [], more: Partial<LevelInput> = {}) {
  const level = levelSchema.parse(planFile(steps, more));
  fillMissingIds(level);
  return level;
}

import { levelSchema } from '../../schema.ts';
import { projectSchema } from '../schema.ts';

export const grunt = { id: 'grunt', name: 'Grunt', speed: 2, health: 40 };
export const bat = { id: 'bat', name: 'Bat', speed: 3, health: 20 };
export const archer = { id: 'archer', name: 'Archer', range: 3, damage: 20, rate: 2, cost: 50 };

/** As a file has it: a road, an archer, and a wave of five of each of these enemies. */
export function levelFile(name: string, enemies = ['grunt'], more: object = {}) {
  const waypoints = [
    { id: 'p1', x: 0, y: 2 },
    { id: 'p2', x: 8, y: 2 },
  ];
  return {
    format: 'marchline',
    version: 2,
    name,
    grid: { width: 12, height: 8 },
    lives: 3,
    gold: 100,
    paths: [{ id: 'road', waypoints }],
    waves: enemies.map((enemy, i) => ({
      id: `w${i + 1}`,
      groups: [{ id: `g${i + 1}`, enemy, path: 'road', count: 5 }],
    })),
    towers: [{ id: 't1', type: 'archer', x: 4, y: 3 }],
    ...more,
  };
}

export function projectFile(levels: string[], more: object = {}) {
  const roster = { enemies: [grunt, bat], towerTypes: [archer] };
  const exports = [{ to: 'json', folder: 'game' }];
  return { format: 'marchline-project', version: 1, name: 'Ember Keep', levels, ...roster, exports, ...more };
}

export const levelOf = (...args: Parameters<typeof levelFile>) => levelSchema.parse(levelFile(...args));
export const projectOf = (more: object = {}) => projectSchema.parse(projectFile([], more));

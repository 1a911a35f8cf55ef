import { isFlight, pathFor } from './flights.ts';
import type { Point } from './geometry.ts';
import { newIds } from './items.ts';
import { TOWER_COLORS, enemyLook, towerLook, unusedLook } from './looks.ts';
import { levelSchema } from './schema.ts';
import type { Enemy, Group, Level, TowerType, Wave, Waypoint } from './schema.ts';
import { freeName } from './wording.ts';

export function newWaypoint(id: string, { x, y }: Point): Waypoint {
  return { id, x, y, weight: 1, split: 'even', wait: 0, speedFactor: 1, teleport: false, links: [] };
}

export function newEnemy(level: Level): Enemy {
  return {
    id: newIds(level, 'enemy')(),
    name: freeName(level.enemies.length === 0 ? 'Grunt' : 'Enemy', level.enemies),
    speed: 2,
    health: 100,
    bounty: 10,
    livesCost: 1,
    ...unusedLook(level.enemies.map(enemyLook)),
  };
}

/** The first enemy on a path that suits it or, for a given path, the first enemy that suits that. */
export function newGroup(level: Level, path?: string): Group {
  const suited = level.enemies.find(({ flying = false }) => path === undefined || flying === isFlight(level, path));
  const enemy = suited ?? level.enemies[0];
  return {
    id: newIds(level, 'group')(),
    enemy: enemy?.id ?? '',
    path: path ?? pathFor(level, enemy?.flying ?? false, level.paths[0]?.id ?? ''),
    count: 10,
    endless: false,
    interval: 1,
    delay: 0,
    healthFactor: 1,
    speedFactor: 1,
    spread: 0,
  };
}

export function newWave(level: Level): Wave {
  return { id: newIds(level, 'wave')(), name: '', after: 'cleared', delay: 0, reward: 0, groups: [newGroup(level)] };
}

export function newTowerType(level: Level): TowerType {
  // Its id gives it its look, so it takes one whose colour is free.
  const colors = new Set(level.towerTypes.map(({ id }) => towerLook(level, id).color));
  const ids = TOWER_COLORS.map(newIds(level, 'towerType'));
  return {
    id: ids.find((id) => !colors.has(towerLook(level, id).color)) ?? ids[0]!,
    name: freeName('Tower', level.towerTypes),
    range: 2.5,
    damage: 20,
    rate: 2,
    cost: 0,
  };
}

/** Gives a level with no enemy or no wave one of each, so that its paths are walked with no set-up. */
export function withStarterWave(level: Level): Level {
  const peopled = level.enemies.length > 0 ? level : { ...level, enemies: [newEnemy(level)] };
  return peopled.waves.length > 0 ? peopled : { ...peopled, waves: [newWave(peopled)] };
}

export const NEW_GRID = { width: 20, height: 12 } as const;

/** The id of the Grunt in a level that the editor makes. That of `convert` stays `enemy1`, which games may rely on. */
export const GRUNT_ID = 'grunt';

export function newLevel(): Level {
  return withStarterWave(
    levelSchema.parse({ format: 'marchline', version: 1, name: 'Untitled level', grid: NEW_GRID }),
  );
}

/** For a level whose one enemy is the starter. */
export function withGruntId(level: Level): Level {
  return {
    ...level,
    enemies: level.enemies.map((enemy) => ({ ...enemy, id: GRUNT_ID })),
    waves: level.waves.map((wave) => ({
      ...wave,
      groups: wave.groups.map((group) => ({ ...group, enemy: GRUNT_ID })),
    })),
  };
}

/** What **New level** opens. */
export function designersLevel(): Level {
  return withGruntId(newLevel());
}

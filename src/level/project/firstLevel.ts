import { GRUNT_ID, newEnemy, newLevel, newTowerType, newWave, newWaypoint } from '../create.ts';
import type { Level, Roster } from '../schema.ts';

const CORNERS = [
  [0, 3],
  [7, 3],
  [7, 8],
  [19, 8],
] as const;

/** What a project with no levels starts with: a roster, and the own part of a level that sends it down a road. */
export function firstLevel(): { level: Level; roster: Roster } {
  const empty = { ...newLevel(), name: 'Level 1', enemies: [], waves: [] };
  const roster = {
    enemies: [{ ...newEnemy(empty), id: GRUNT_ID }],
    towerTypes: [{ ...newTowerType(empty), id: 'archer', name: 'Archer', cost: 50 }],
  };
  const waypoints = CORNERS.map(([x, y], i) => newWaypoint(`p${i + 1}`, { x, y }));
  const level = { ...empty, gold: 100, paths: [{ id: 'road', name: 'Road', smooth: false, waypoints }] };
  return { roster, level: { ...level, waves: [newWave({ ...level, ...roster })] } };
}

import type { BattleLevel } from '../battle/index.ts';
import { derived } from '../level/derived.ts';
import type { Level, Plan } from '../level/schema.ts';
import { modelOf } from '../level/simulation.ts';

// What is sent to the engine. Each battle is the same object for as long as nothing that matters to it changes.

/** A level without its pictures, which no figure depends on and which are costly to send to a worker. */
export function withoutArt(level: Level): Level {
  return { ...level, background: undefined, enemies: level.enemies.map((enemy) => ({ ...enemy, sprite: undefined })) };
}

/** All that a battle depends on. Only a plan minds the ground, so without one a brush stroke costs no battle. */
export function battleInputs(level: Level, plan: Plan | undefined): unknown[] {
  const { towers, towerTypes, lives, gold, tiles, markers, grid, refund } = level;
  const ofPlan = plan ? [plan.id, plan.steps, tiles, markers, grid, refund] : [];
  return [modelOf(level), towers, towerTypes, lives, gold, ...ofPlan];
}

export function newBattle(level: Level, plan: Plan | undefined): BattleLevel {
  const { tiles, ...rest } = withoutArt(level);
  const battle: Level = plan ? { ...rest, tiles, plans: [plan] } : { ...rest, plans: [] };
  return battle;
}

export const battleOf = derived(battleInputs, (level, [plan]) => newBattle(level, plan));

export const unopposedBattleOf = derived(
  (level) => [modelOf(level), level.towerTypes, level.lives, level.gold],
  (level) => newBattle({ ...level, towers: [] }, undefined),
);

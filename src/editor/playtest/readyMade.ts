import { addTowerPreset } from '../../level/edits/addPreset.ts';
import type { Preset } from '../../level/presets.ts';
import type { Level, TowerType } from '../../level/schema.ts';
import { towerCostOf } from '../../level/towerCost.ts';

/** It buys two or three ready-made towers. */
const POCKET_GOLD = 200;

/** The level's own gold, unless that would buy too few of the ready-made towers for a game. */
export function suggestedGold(level: Level): number {
  return Math.max(level.gold, towerCostOf(level) + POCKET_GOLD);
}

export function withReadyMade(level: Level, presets: readonly Preset<TowerType>[], gold: number): Level {
  return presets.reduce((before, preset) => addTowerPreset(before, preset).level, { ...level, gold });
}
